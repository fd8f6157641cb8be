#include "app/training/Opening.h"

#include "app/Recipes.h"
#include "app/models/TaskList.h"
#include "app/training/DataChanges.h"
#include "app/training/Previewer.h"
#include "app/training/ResumeSource.h"
#include "engine/EngineSettings.h"
#include "workspace/HistoryWriter.h"

namespace stoker::app {
namespace {

void startTrainer(OpenRun& run, const OpeningContext& context)
{
    for (const Finding& finding : run.setup->findings)
        context.journal.report(finding);
    run.trainer->start(context.progress.stop);
    context.progress.report(0, 0);
}

RunSetup setUpResumedRun(const ResumeSource& source, const Assignments& changes, const Progress& progress)
{
    const workspace::CheckpointHeader& header = source.header();
    RunSetup setup{.task = &findTask(header.task),
                   .recipe = header.recipe,
                   .recipeSettings = source.record ? source.record->recipeSettings : header.settings,
                   .weightsFrom = source.record ? source.record->weightsFrom : QString()};
    const Schema schema = engine::schemaOf(*setup.task);
    const Settings former = settingsOf(source, schema);
    setup.settings = changedSettings(source, schema, changes);
    for (const Message& warning : source.reference.passedOver)
        setup.findings.push_back({Severity::Warning, warning});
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
    for (const SettingChange& change : differences(header.environment, setup.environment())) {
        setup.findings.push_back(
            {Severity::Warning, Message("The run goes on with all its state, but the last bits may differ from an "
                                        "unbroken run's: %1 was %2 and is now %3.",
                                        change.key, change.before, change.after)});
    }
    return setup;
}

/// Notes the run's data, and warns of what differs from before. Returns whether the validation data does.
bool compareData(OpenRun& run, const ResumeSource& source, const Progress& progress)
{
    RunSetup& setup = *run.setup;
    const std::optional<workspace::DataManifest> before =
        source.reference.run ? workspace::readManifest(source.reference.run->manifestPath()) : std::nullopt;
    run.manifest = noteData(setup.data, before.value_or(workspace::DataManifest()), progress);
    const auto changesIn = [&](workspace::FileNotes workspace::DataManifest::*set) {
        return before ? describe(workspace::compareFiles((*before).*set, run.manifest.*set)) : Message();
    };
    Message training = changesIn(&workspace::DataManifest::training);
    if (training.isEmpty() && setup.data.fingerprint != source.header().dataFingerprint)
        training = Message("some were added, removed or altered");
    if (!training.isEmpty()) {
        setup.findings.push_back(
            {Severity::Warning, Message("The training files have changed: %1. The samples after step "
                                        "%2 differ from an unbroken run's.",
                                        training, source.header().step)});
    }
    Message validation = changesIn(&workspace::DataManifest::validation);
    if (!before && setup.settings[engine::kValidationData] != source.header().settings[engine::kValidationData])
        validation = Message("they are in another place");
    if (!validation.isEmpty()) {
        setup.findings.push_back(
            {Severity::Warning, Message("The validation files have changed: %1. Scores up to step %2 "
                                        "cannot be compared with later ones, so the search for the "
                                        "best starts anew.",
                                        validation, source.header().step)});
    }
    return !validation.isEmpty();
}

void restoreState(OpenRun& run, ResumeSource& source)
{
    const workspace::CheckpointHeader& header = source.header();
    RunSetup& setup = *run.setup;
    run.trainedSeconds = header.trainedSeconds;
    run.scores = source.record && source.record->lateScores.contains(header.step)
                     ? source.record->lateScores.at(header.step)
                     : header.scores;
    engine::Schedule schedule(setup.settings, engine::ScheduleState::fromValues(header.schedule));
    schedule.forgetScoresUpTo(run.record.bestAfter);
    run.trainer->restore(std::move(source.checkpoint.tensors), {header.step, header.samplePosition}, schedule,
                         source.reference.path);
    std::ranges::move(checkRate(schedule, setup.settings, header.step), std::back_inserter(setup.findings));

    if (const std::optional<double> score = run.steeringScore())
        schedule.observe(header.step, *score, run.record.better);
    const bool wasCutOff = source.inPlace && source.record->state != RunState::Completed;
    if (!schedule.whyFinished().isEmpty() && !wasCutOff)
        throw Error(Message("%1 has ended at step %2. %3", source.runName(), header.step, schedule.whyFinished()));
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
        record.lateScores.erase(record.lateScores.upper_bound(step), record.lateScores.end());
        if (hasNewValidation && best != checkpoints.end())
            record.notes.try_emplace(best->step, Message("The best on the earlier validation data").text());
        run.record = record;
    });
    if (hasNewValidation)
        storePreviewSamples(*run.setup, folder);
    else if (best != checkpoints.end())
        run.bestScore = best->scores.at(run.record.bestScoreKey);
    workspace::writeManifest(folder.manifestPath(), run.manifest);
    run.savedStep = run.durableStep = step;
    run.savedWithScores = !run.scores.empty();
    if (step == 0)
        context.journal.report(
            {Severity::Note, Message("Nothing was saved after the run began, so it goes on from step 0.")});
}

QString nameOfBranch(const ResumeRequest& request, const ResumeSource& source, const workspace::Workspace& workspace)
{
    const QString parent = source.runName();
    QString name = !request.name.isEmpty()    ? request.name
                   : workspace.hasRun(parent) ? workspace.freeBranchName(parent)
                                              : workspace.freeName(parent);
    workspace.checkNewRun(name);
    return name;
}

} // namespace

OpenRun openNewRun(const NewRunRequest& request, const OpeningContext& context)
{
    const QString name = nameNewRun(context.workspace, request);
    OpenRun run = withTrainer(setUpNewRun(context.workspace, request, context.progress));
    RunSetup& setup = *run.setup;
    std::ranges::move(checkRate(run.trainer->schedule(), setup.settings, 0), std::back_inserter(setup.findings));
    run.manifest = noteData(setup.data, {}, context.progress);
    startTrainer(run, context);
    createFolder(run, context.workspace, name, {});
    return run;
}

OpenRun openResumedRun(const ResumeRequest& request, const OpeningContext& context,
                       std::optional<workspace::OwnedRun>& owned)
{
    const bool isReopening = owned.has_value();
    ResumeSource source = findResumeSource(request, context.workspace);
    const qint64 step = source.header().step;
    if (source.inPlace && !owned) {
        owned = {*source.reference.run, workspace::RunLock(*source.reference.run)};
        source.record = owned->folder.record();
    }
    if (owned && (!source.inPlace || !isNewest(source)))
        throw Error(Message("%1 saved a newer checkpoint just now. Resume it again.", source.runName()));
    const QString branch = source.inPlace ? QString() : nameOfBranch(request, source, context.workspace);

    context.journal.setStep(step);
    OpenRun run = withTrainer(setUpResumedRun(source, request.changes, context.progress));
    const bool hasNewValidation = compareData(run, source, context.progress);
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
    for (const SettingChange& change : differences(source.header().settings, run.setup->settings))
        context.journal.log(Message("%1 changed from %2 to %3.", change.key, change.before, change.after),
                            EventKind::SettingChanged);
    return run;
}

std::optional<ResumeRequest> asResume(const NewRunRequest& request, const workspace::Workspace& workspace)
{
    const workspace::RunRecord record = workspace.findRun(request.name).record();
    const Recipe recipe = findRecipe(request.recipe);
    Settings wanted = withChanges(recipe.settings, recipe.schema.parse(request.changes));
    for (const SettingSpec& spec : recipe.schema.specs()) {
        if (const auto stored = record.settings.find(spec.key); stored && spec.level == SettingLevel::Hidden)
            wanted.set(spec.key, *stored); // The data decided it.
    }
    Settings stored = recipe.schema.defaults();
    stored.merge(record.settings);
    const Schema length = Schema::of(engine::kSteps, engine::kEpochs, engine::kHours);
    for (const SettingChange& change : differences(stored, wanted)) {
        if (!length.find(change.key)) {
            throw Error(Message("The run %1 exists with other settings: %2 is %3 there, and %4 here. Choose another "
                                "name, or change it with resume.",
                                request.name, change.key, change.before, change.after),
                        fields::kName);
        }
    }
    const bool sameLength =
        wanted[engine::kEpochs] > 0
        || (wanted[engine::kSteps] == stored[engine::kSteps] && wanted[engine::kHours] == stored[engine::kHours]);
    if (sameLength && record.state == RunState::Completed)
        return std::nullopt;
    return ResumeRequest{.checkpoint = request.name, .changes = toAssignments(wanted)};
}

} // namespace stoker::app
