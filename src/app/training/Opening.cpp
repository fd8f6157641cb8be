#include "app/training/Opening.h"

#include "app/models/Programs.h"
#include "app/models/TaskList.h"
#include "app/team/Briefing.h"
#include "app/training/DataChanges.h"
#include "app/training/Previewer.h"
#include "app/training/Rescue.h"
#include "app/training/ResumeSource.h"
#include "app/training/SettingRules.h"
#include "core/Ticker.h"
#include "engine/EngineSettings.h"
#include "engine/OwnNetwork.h"
#include "workspace/HistoryWriter.h"

namespace stoker::app {
namespace {

/// From a slow disk, the first batch may take minutes. Only a new sample is reported, so that a hang still shows.
/// It speaks for the working thread, which must report nothing while it lives.
std::jthread reportFirstBatch(const engine::Trainer& trainer, const engine::Seat& seat, const Progress& progress)
{
    const qint64 total = seat.sizeOf(trainer.samplesPerStep());
    return startTicker(std::chrono::milliseconds(500), [&trainer, &progress, total, told = qint64{0}]() mutable {
        const qint64 done = std::min(static_cast<qint64>(trainer.feed().status().work.samples), total);
        try {
            if (done != std::exchange(told, done))
                progress.report(done, total);
        } catch (const Cancelled&) {
            return; // The working thread sees the stop too.
        }
    });
}

void startTrainer(OpenRun& run, const OpeningContext& context)
{
    constexpr std::size_t kMostLogged = 5000;
    for (const Findings& findings : {run.setup->data.remarks, abridged(run.setup->findings, kMostLogged)}) {
        for (const Finding& finding : findings)
            context.journal.report(finding);
    }
    for (const Finding& finding : briefTeam(*run.setup))
        context.journal.report(finding);
    run.record.devices = devicesOf(run.setup->compute);
    {
        const std::jthread reporting = reportFirstBatch(*run.trainer, run.setup->compute.seat, context.progress);
        run.trainer->start(context.progress.stop);
    }
    context.progress.report(0, 0);
}

RunSetup setUpResumedRun(const ResumeSource& source, const Assignments& changes, const Progress& progress)
{
    const workspace::CheckpointHeader& header = source.header();
    RunSetup setup{.task = &findTask(header.task),
                   .recipe = header.recipe,
                   .recipeSettings = source.record ? source.record->recipeSettings : header.settings,
                   .weightsFrom = source.record ? source.record->weightsFrom : QString(),
                   .programCopy = source.programCopy()};
    const Schema schema = engine::schemaOf(*setup.task);
    const Settings former = settingsOf(source, schema);
    setup.settings = changedSettings(source, schema, changes);
    if (!source.recordDamage.isEmpty())
        setup.findings.push_back(
            {Severity::Warning,
             Message("%1 The run goes on as a branch, from the settings in its checkpoint.", source.recordDamage)});
    for (const Message& warning : source.reference.passedOver)
        setup.findings.push_back({Severity::Warning, warning});
    for (const SettingChange& change :
         source.reference.passedOver.empty() ? std::vector<SettingChange>() : differences(header.settings, former)) {
        setup.findings.push_back(
            {Severity::Warning, Message("%1 was changed to %2 after step %3, and now applies from that step on.",
                                        change.key, change.after, header.step)});
    }
    try {
        completeSetup(setup, former, header.environment, progress);
    } catch (const Error& error) {
        const QString& key = engine::kTrainingData.spec.key;
        if (error.field() != key || setup.settings.find(key) != former.find(key))
            throw;
        throw Error(Message("%1 If the run's data has moved, resume with its new place: --data on the command line, or "
                            "Change… in the window.",
                            error.message()),
                    key);
    }
    checkRoomToGoOn(source, setup.settings, header.step);
    append(setup.findings, checkEnvironment(source, setup.environment(), setup.model->environment()));
    return setup;
}

struct DataNews {
    bool inTraining = false;
    bool inValidation = false;
};

/// Notes the run's data, and warns of what differs from before.
DataNews compareData(OpenRun& run, const ResumeSource& source, const Progress& progress)
{
    RunSetup& setup = *run.setup;
    const std::optional<workspace::DataManifest> before =
        source.reference.run ? workspace::readManifest(source.reference.run->manifestPath()) : std::nullopt;
    run.manifest = noteData(setup.data, before.value_or(workspace::DataManifest()), progress);
    const workspace::DataManifest& now = run.manifest;
    Message training =
        before ? describeChanges(before->training, before->trainingOneIn, now.training, now.trainingOneIn) : Message();
    if (training.isEmpty() && setup.data.fingerprint != source.header().dataFingerprint)
        training = Message("some were added, removed or altered");
    if (!training.isEmpty()) {
        setup.findings.push_back(
            {Severity::Warning, Message("The training files have changed: %1. The samples after step "
                                        "%2 differ from an unbroken run's.",
                                        training, source.header().step)});
    }
    Message validation =
        before ? describeChanges(before->validation, before->validationOneIn, now.validation, now.validationOneIn)
               : Message();
    if (!before && setup.settings[engine::kValidationData] != source.header().settings[engine::kValidationData])
        validation = Message("they are in another place");
    if (!validation.isEmpty()) {
        setup.findings.push_back(
            {Severity::Warning, Message("The validation files have changed: %1. Scores up to step %2 "
                                        "cannot be compared with later ones, so the search for the "
                                        "best starts anew.",
                                        validation, source.header().step)});
    }
    return {!training.isEmpty(), !validation.isEmpty()};
}

void restoreState(OpenRun& run, ResumeSource& source)
{
    const workspace::CheckpointHeader& header = source.header();
    RunSetup& setup = *run.setup;
    run.trainedSeconds = header.trainedSeconds;
    run.scores = scoresOf(source);
    engine::Schedule schedule(setup.settings, engine::ScheduleState::fromValues(header.schedule));
    schedule.forgetScoresUpTo(run.record.bestAfter);
    run.trainer->restore(std::move(source.checkpoint.tensors), {header.step, header.samplePosition}, schedule,
                         source.reference.path);
    const engine::Schedule steered = steeredSchedule(source, *setup.task, setup.settings, run.record.bestAfter);
    checkNotFinished(source, steered);
    append(setup.findings, checkRate(steered, setup.settings, header.step));
}

void continueInPlace(OpenRun& run, const workspace::RunFolder& folder, bool hasNewValidation,
                     const OpeningContext& context)
{
    const qint64 step = run.step();
    for (const qint64 later : folder.checkpointSteps()) {
        if (later > step)
            context.journal.report(
                {Severity::Note, Message("The damaged checkpoint is kept as %1.", folder.moveAside(later))});
    }
    workspace::HistoryWriter history(folder);
    history.dropAfter(step);
    history.sync();
    const std::vector<CheckpointInfo> checkpoints = context.workspace.checkpoints(folder);
    const auto best = std::ranges::find(checkpoints, true, &CheckpointInfo::best);
    folder.updateRecord([&](workspace::RunRecord& record) {
        describeIn(record, *run.setup);
        record.bestAfter = run.record.bestAfter;
        record.devices = run.record.devices;
        record.lateScores.erase(record.lateScores.upper_bound(step), record.lateScores.end());
        if (hasNewValidation && best != checkpoints.end())
            record.notes.try_emplace(best->step, Message("The best on the earlier validation data").english());
        run.record = record;
    });
    if (hasNewValidation)
        storePreviewSamples(*run.setup, folder);
    else if (best != checkpoints.end())
        run.bestScore = best->scores.at(run.record.bestScoreKey);
    workspace::writeManifest(folder.manifestPath(), run.manifest);
    if (const auto own = engine::ownNetworkOf(*run.setup->model); own && own->path() != folder.programPath())
        keepProgram(*run.setup->model, folder.programPath());
    dropForwardingNote(folder);
    run.savedStep = run.durableStep = step;
    run.savedWithScores = !run.scores.empty();
    if (step == 0)
        context.journal.report(
            {Severity::Note, Message("Nothing was saved after the run began, so it goes on from step 0.")});
}

} // namespace

OpenRun openNewRun(const NewRunRequest& request, const OpeningContext& context)
{
    const QString name = nameNewRun(context.workspace, request);
    OpenRun run = withTrainer(setUpNewRun(context.workspace, request, context.progress));
    RunSetup& setup = *run.setup;
    append(setup.findings, checkRate(run.trainer->schedule(), setup.settings, 0));
    run.manifest = noteData(setup.data, {}, context.progress);
    startTrainer(run, context);
    createFolder(run, context.workspace, name, {});
    return run;
}

OpenRun openResumedRun(const ResumeRequest& request, const OpeningContext& context,
                       std::optional<workspace::OwnedRun>& owned, data::DecodedItems decoded)
{
    const bool isReopening = owned.has_value();
    ResumeSource source = findResumeSource(request, context.workspace);
    const qint64 step = source.header().step;
    if (!request.mayRunProgram && !source.header().settings[engine::kModelFile].isEmpty())
        throw untrustedProgram(source.runName());
    if (source.inPlace && !owned) {
        owned = {*source.reference.run, workspace::RunLock(*source.reference.run)};
        source.record = owned->folder.record();
    }
    if (const Message elsewhere = source.inPlace && source.reference.isLatest && !isReopening
                                      ? laterWorkElsewhere(owned->folder, step)
                                      : Message();
        !elsewhere.isEmpty()) {
        throw Error(Message("%1 left its folder when that could not be written. %2 Resume that, or %1@%3 to go on from "
                            "here all the same.",
                            source.runName(), elsewhere, QString::number(step)));
    }
    if (owned && (!source.inPlace || !isNewest(source)))
        throw Error(Message("%1 saved a newer checkpoint just now. Resume it again.", source.runName()));
    const QString branch = source.inPlace ? QString() : nameOfBranch(request, source, context.workspace);

    context.journal.setStep(step);
    OpenRun run = withTrainer(setUpResumedRun(source, request.changes, context.progress));
    if (isReopening)
        requireSameProcesses(source.record->settings, run.setup->settings);
    const auto [hasNewTraining, hasNewValidation] = compareData(run, source, context.progress);
    // A larger batch has the first claim on the memory.
    if (!hasNewTraining && run.setup->settings[engine::kBatch] <= source.header().settings[engine::kBatch])
        run.trainer->feed().adopt(std::move(decoded));
    decoded = {};
    run.record.bestAfter = hasNewValidation ? step : std::min(source.record ? source.record->bestAfter : -1, step);
    restoreState(run, source);
    startTrainer(run, context);

    if (source.inPlace) {
        continueInPlace(run, owned->folder, hasNewValidation, context);
        run.owned = std::exchange(owned, std::nullopt);
        context.journal.log(Message("Resumed from step %1.", step), isReopening ? EventKind::Log : EventKind::Resumed);
    } else {
        run.record.parent = {source.runName(), step};
        createFolder(run, context.workspace, branch, source.reference.run);
        const Message branched("Branched from %1 at step %2, as %3. The original is unchanged.", source.runName(), step,
                               branch);
        context.journal.tell(Finding{Severity::Note, branched});
        context.journal.log(branched, EventKind::Resumed);
    }
    // Earlier changes have their marks, unless those went with the steps of a damaged checkpoint.
    const bool lostMarks = !source.inPlace || !source.reference.passedOver.empty();
    for (const SettingChange& change :
         differences(lostMarks ? source.header().settings : source.record->settings, run.setup->settings))
        context.journal.log(Message("%1 changed from %2 to %3.", change.key, change.before, change.after),
                            EventKind::SettingChanged);
    return run;
}

} // namespace stoker::app
