#include "app/training/OpenRun.h"

#include "app/models/Programs.h"
#include "app/training/Previewer.h"
#include "engine/EngineSettings.h"
#include "formats/ImageFile.h"
#include "workspace/HistoryWriter.h"

#include <QUuid>

namespace stoker::app {

namespace {

bool isMultiple(qint64 step, qint64 interval)
{
    return interval > 0 && step > 0 && step % interval == 0;
}

QByteArray thumbnailOf(const Preview& preview)
{
    constexpr int kThumbnailSide = 96;
    const auto output = std::ranges::find(preview.panels, PanelRole::Output, &PreviewPanel::role);
    return output == preview.panels.end() ? QByteArray() : formats::thumbnailPng(output->picture, kThumbnailSide);
}

/// A failure is reported by the first live preview.
std::optional<Preview> firstPreview(const OpenRun& run, const workspace::RunFolder& folder)
{
    try {
        const engine::Trainer::Inference inference(*run.trainer);
        return run.setup->model->preview(folder.previewSamples().at(0).inputs, {});
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace

bool OpenRun::holdsFolder() const
{
    const std::scoped_lock lock(*lockMutex);
    return owned->lock.guards(folder());
}

bool OpenRun::isAtMultipleOf(const Setting<qint64>& interval) const
{
    return isMultiple(step(), setup->settings[interval]);
}

workspace::Checkpoint OpenRun::checkpoint(const QString& name, const std::optional<Preview>& preview) const
{
    return {{.runId = record.id,
             .runName = name,
             .recipe = setup->recipe,
             .task = setup->task->description().name,
             .settings = setup->settings,
             .environment = setup->environment(),
             .dataFingerprint = setup->data.fingerprint,
             .step = trainer->position().step,
             .samplePosition = trainer->position().sample,
             .schedule = trainer->schedule().state().toValues(),
             .trainedSeconds = trainedSeconds,
             .scores = scores,
             .thumbnailPng = preview ? thumbnailOf(*preview) : QByteArray(),
             .saved = QDateTime::currentDateTimeUtc()},
            trainer->snapshot()};
}

double secondsAllowed(const Settings& settings)
{
    return settings[engine::kHours] * 3600;
}

bool isFinished(const Settings& settings, qint64 step, double trainedSeconds)
{
    const qint64 steps = settings[engine::kSteps];
    const double seconds = secondsAllowed(settings);
    return (steps > 0 && step >= steps) || (seconds > 0 && trainedSeconds >= seconds);
}

std::optional<SteeringScore> steeringScore(const engine::Task& task, const Settings& settings, qint64 step,
                                           const NamedValues& scores)
{
    if (scores.empty() || !isMultiple(step, settings[engine::kValidateEvery]))
        return std::nullopt;
    const std::vector<ScoreSpec> specs = task.description().scores;
    const auto named = std::ranges::find(specs, settings[engine::kSteeringScore], &ScoreSpec::key);
    const ScoreSpec spec = named == specs.end() ? bestScoreOf(task, settings) : *named;
    if (!scores.contains(spec.key))
        return std::nullopt;
    return SteeringScore{scores.at(spec.key), spec.better};
}

OpenRun withTrainer(RunSetup setup)
{
    OpenRun run{std::make_unique<RunSetup>(std::move(setup))};
    const RunSetup& own = *run.setup;
    run.trainer = std::make_unique<engine::Trainer>(*own.model, own.data.training, own.settings, own.compute);
    run.record = {.id = QUuid::createUuid().toString(QUuid::WithoutBraces),
                  .recipe = own.recipe,
                  .created = QDateTime::currentDateTimeUtc(),
                  .weightsFrom = own.weightsFrom,
                  .recipeSettings = own.recipeSettings};
    describeIn(run.record, own);
    return run;
}

void describeIn(workspace::RunRecord& record, const RunSetup& setup)
{
    record.task = setup.task->description().name;
    record.model = setup.describeModel();
    record.device = setup.compute.describe();
    record.state = RunState::Running;
    record.failure = {};
    record.steps = setup.settings[engine::kSteps];
    record.bestScoreKey = setup.settings[engine::kBestScore];
    record.better = bestScoreOf(*setup.task, setup.settings).better;
    record.retention = {setup.settings[engine::kKeepAll], setup.settings[engine::kKeepLatest],
                        setup.settings[engine::kMilestoneEvery]};
    record.dataFingerprint = setup.data.fingerprint;
    record.settings = setup.settings;
    record.environment = setup.environment();
}

void createFolder(OpenRun& run, const workspace::Workspace& workspace, const QString& name,
                  const std::optional<workspace::RunFolder>& earlier, const HistoryChunk& unwritten)
{
    const qint64 step = run.step();
    workspace::RunRecord record = run.record;
    record.pins.clear();
    record.milestones.clear();
    record.notes.clear();
    record.lateScores.clear();
    run.owned = workspace.createRun(name, record, [&](const workspace::RunFolder& folder) {
        keepProgram(*run.setup->model, folder.programPath());
        storePreviewSamples(*run.setup, folder);
        workspace::writeManifest(folder.manifestPath(), run.manifest);
        workspace::HistoryWriter history(folder);
        if (earlier)
            history.copyFrom(*earlier, step);
        history.append(unwritten, std::nullopt);
        history.sync();
        for (const workspace::Checkpoint& unsaved : run.unsaved) {
            if (unsaved.header.step != step)
                workspace::writeCheckpoint(folder.checkpointPath(unsaved.header.step), unsaved);
        }
        workspace::writeCheckpoint(folder.checkpointPath(step), run.checkpoint(name, firstPreview(run, folder)));
    });
    run.unsaved.clear();
    run.savedStep = run.durableStep = step;
    run.savedWithScores = !run.scores.empty();
    run.bestScore = workspace.summary(run.folder()).bestScore;
}

Message recordState(const OpenRun& run, RunState state, const Message& failure)
{
    try {
        run.folder().updateRecord([&](workspace::RunRecord& record) {
            if (!run.holdsFolder())
                throw StorageError(Message("%1 is no longer this run's folder.", run.folder().path()));
            record.state = state;
            record.failure = failure;
        });
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

void recordEnd(const OpenRun& run, Ended& ended, Journal& journal)
{
    const Message problem = recordState(run, ended.state, ended.error ? ended.error->message() : Message());
    ended.recorded = problem.isEmpty();
    if (!ended.recorded)
        journal.tell(Finding{Severity::Warning, Message("The run will show as interrupted. %1", problem)});
}

} // namespace stoker::app
