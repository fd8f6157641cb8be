#include "app/training/OpenRun.h"

#include "engine/EngineSettings.h"
#include "formats/ImageFile.h"
#include "workspace/HistoryWriter.h"

#include <QUuid>

namespace stoker::app {

namespace {

QByteArray thumbnailOf(const Preview& preview)
{
    constexpr int kThumbnailSide = 96;
    const auto output = std::ranges::find(preview.panels, PanelRole::Output, &PreviewPanel::role);
    return output == preview.panels.end() ? QByteArray() : formats::thumbnailPng(output->picture, kThumbnailSide);
}

/// From data that the model does not learn from, as far as there is some.
std::vector<PreviewSample> storePreviewSamples(const RunSetup& setup, const QString& folder)
{
    constexpr qint64 kSamples = 4;
    const data::Dataset& dataset = setup.data.validation->size() > 0 ? *setup.data.validation : *setup.data.training;
    const qint64 count = std::min(dataset.size(), kSamples);
    makeFolder(folder);
    std::vector<PreviewSample> samples;
    for (qint64 index = 0; index < count; ++index) {
        const qint64 item = index * dataset.size() / count;
        data::Tensors decoded;
        try {
            decoded = dataset.load(item);
        } catch (const Error&) {
            continue; // Validation or the loader names the file when it gets there.
        }
        samples.push_back(
            {dataset.name(item), setup.task->storePreviewInputs(decoded, folder, QString::number(index + 1))});
    }
    return samples;
}

} // namespace

workspace::Checkpoint OpenRun::checkpoint(const QString& name, const std::optional<Preview>& preview) const
{
    return {{.runId = id,
             .runName = name,
             .recipe = setup->recipe,
             .task = setup->task->description().name,
             .settings = setup->settings,
             .environment = setup->environment(),
             .dataFingerprint = setup->data.fingerprint,
             .step = trainer->position().step,
             .samplePosition = trainer->position().sample,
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

OpenRun withTrainer(RunSetup setup, Journal& journal)
{
    OpenRun run{std::make_unique<RunSetup>(std::move(setup))};
    run.trainer = std::make_unique<engine::Trainer>(*run.setup->model, *run.setup->data.training, run.setup->settings,
                                                    run.setup->compute,
                                                    [&journal](const Finding& finding) { journal.report(finding); });
    return run;
}

void describeIn(workspace::RunRecord& record, const RunSetup& setup)
{
    record.task = setup.task->description().name;
    record.model = setup.task->describeModel(setup.settings);
    record.device = setup.compute.describe();
    record.state = RunState::Running;
    record.failure = {};
    record.steps = setup.settings[engine::kSteps];
    record.bestScoreKey = setup.bestScore().key;
    record.better = setup.bestScore().better;
    record.dataFingerprint = setup.data.fingerprint;
    record.settings = setup.settings;
    record.environment = setup.environment();
}

void createFolder(OpenRun& run, const workspace::Workspace& workspace, const QString& name,
                  const std::optional<RunParent>& parent, const std::optional<workspace::RunFolder>& parentFolder)
{
    const RunSetup& setup = *run.setup;
    const qint64 step = run.trainer->position().step;
    run.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    workspace::RunRecord record{.id = run.id,
                                .recipe = setup.recipe,
                                .created = QDateTime::currentDateTimeUtc(),
                                .parent = parent,
                                .weightsFrom = setup.weightsFrom,
                                .recipeSettings = setup.recipeSettings};
    describeIn(record, setup);

    run.owned = workspace.createRun(name, record, [&](const workspace::RunFolder& folder) {
        const std::vector<PreviewSample> samples = storePreviewSamples(setup, folder.previewsFolder());
        folder.writePreviewSamples(samples);
        std::optional<Preview> preview;
        if (!samples.empty()) {
            const engine::InferenceScope inference(setup.model.get());
            preview = setup.model->preview(samples.front().inputs, {});
        }

        workspace::HistoryWriter history(folder);
        if (parentFolder)
            history.copyFrom(*parentFolder, step);
        history.sync();
        workspace::writeCheckpoint(folder.checkpointPath(step), run.checkpoint(name, preview));
    });
    workspace.noteSaved(run.folder(), step);
}

} // namespace stoker::app
