#include "app/training/Opening.h"

#include "app/Recipes.h"
#include "app/models/TaskList.h"
#include "engine/EngineSettings.h"
#include "workspace/HistoryWriter.h"

#include <QFileInfo>

namespace stoker::app {

namespace {

struct Difference {
    QString key;
    QString before;
    QString after;
};

std::vector<Difference> differences(const Settings& before, const Settings& after)
{
    const auto shown = [](const std::optional<SettingValue>& value) {
        const QString text = value ? toText(*value) : QString();
        return text.isEmpty() ? QString("“”") : text;
    };
    std::vector<Difference> found;
    for (const auto& [key, value] : after.values()) {
        if (before.find(key) != value)
            found.push_back({key, shown(before.find(key)), shown(value)});
    }
    return found;
}

void reportFindings(const RunSetup& setup, Journal& journal)
{
    for (const Finding& finding : setup.findings)
        journal.report(finding);
}

/// The checkpoint to resume, and what resuming it means.
struct ResumeSource {
    workspace::CheckpointReference reference;
    workspace::Checkpoint checkpoint = {};
    std::optional<workspace::RunRecord> record = {};
    std::optional<workspace::RunLock> lock = {}; ///< Held if the run goes on in place, and not as a branch.
};

bool hasIntactCheckpointAfter(const workspace::RunFolder& run, qint64 step)
{
    return std::ranges::any_of(run.checkpoints(/*verify=*/true), [step](const CheckpointInfo& checkpoint) {
        return checkpoint.step > step && checkpoint.integrity != Integrity::Damaged;
    });
}

ResumeSource findResumeSource(const ResumeRequest& request, const workspace::Workspace& workspace)
{
    ResumeSource source{workspace.findCheckpoint(request.checkpoint)};
    const QString& path = source.reference.path;
    if (!workspace::isCheckpoint(formats::readSafetensorsMetadata(path))) {
        throw Error(Message("%1 holds only weights, and a resume needs a run's whole state. Start a new run and load "
                            "the weights into it (--load-weights).",
                            path));
    }
    source.checkpoint = workspace::readCheckpoint(path);
    const std::optional<workspace::RunFolder>& run = source.reference.run;
    if (!run)
        return source;

    const qint64 step = source.checkpoint.header.step;
    const auto isNewest = [&] {
        return run->checkpointSteps().back() == step || !hasIntactCheckpointAfter(*run, step);
    };
    const bool isOwnFile = QFileInfo(path) == QFileInfo(run->checkpointPath(step));
    if (request.name.isEmpty() && workspace.contains(*run) && isOwnFile && isNewest()) {
        source.lock.emplace(*run);
        if (!isNewest())
            throw Error(Message("%1 saved a newer checkpoint just now. Resume it again.", run->name()));
    }
    source.record = run->record();
    return source;
}

/// A run that goes on keeps changes made since its checkpoint. A branch keeps only its parent's present length.
Settings settingsToResume(const ResumeSource& source, const Schema& schema, const Assignments& changes)
{
    Settings stored = schema.defaults();
    stored.merge(schema.acceptStored(source.checkpoint.header.settings, source.reference.path));
    Settings settings = stored;
    if (source.record) {
        const Settings latest = schema.acceptStored(source.record->settings, source.reference.run->path());
        settings.set(engine::kSteps, latest[engine::kSteps]);
        settings.set(engine::kHours, latest[engine::kHours]);
        if (source.lock)
            settings.merge(latest);
    }
    settings = withChanges(settings, schema.parse(changes));
    for (const Difference& change : differences(stored, settings)) {
        if (schema.at(change.key).onResume == OnResume::Fixed) {
            throw UsageError(Message("%1 cannot change from %2 to %3 on a resume. Start a new run, and load this one's "
                                     "weights if they fit.",
                                     change.key, change.before, change.after),
                             change.key);
        }
    }
    return settings;
}

void checkRoomToGoOn(const ResumeSource& source, const Settings& settings)
{
    const workspace::CheckpointHeader& header = source.checkpoint.header;
    const qint64 steps = settings[engine::kSteps];
    // A run that was cut off in its last validation has that still to do.
    const bool unfinishedBusiness =
        source.lock && source.record->state != RunState::Completed && (steps == 0 || header.step <= steps);
    if (isFinished(settings, header.step, header.trainedSeconds) && !unfinishedBusiness) {
        throw Error(
            Message("%1 is already at step %2, after %3 of training. To go on, give a longer total with --steps "
                    "or --hours.",
                    source.reference.run ? source.reference.run->name() : header.runName, header.step,
                    Duration{header.trainedSeconds}),
            engine::kSteps.spec.key);
    }
}

RunSetup setUpResumedRun(const ResumeSource& source, const Assignments& changes, const Progress& progress)
{
    const workspace::CheckpointHeader& header = source.checkpoint.header;
    RunSetup setup{.task = &findTask(header.task),
                   .recipe = header.recipe,
                   .recipeSettings = source.record ? source.record->recipeSettings : header.settings,
                   .weightsFrom = source.record ? source.record->weightsFrom : QString()};
    setup.settings = settingsToResume(source, engine::schemaOf(*setup.task), changes);
    for (const Message& warning : source.reference.passedOver)
        setup.findings.push_back({Severity::Warning, warning});
    try {
        completeSetup(setup, header.environment, progress);
    } catch (const Error& error) {
        const QString& key = engine::kTrainingData.spec.key;
        if (error.field() != key || setup.settings.find(key) != header.settings.find(key))
            throw;
        throw Error(Message("%1 If the run's data has moved, name its new place with --data.", error.message()), key);
    }
    checkRoomToGoOn(source, setup.settings);

    for (const Difference& change : differences(header.environment, setup.environment())) {
        setup.findings.push_back(
            {Severity::Warning, Message("The run goes on with all its state, but the last bits may differ from an "
                                        "unbroken run's: %1 was %2 and is now %3.",
                                        change.key, change.before, change.after)});
    }
    if (setup.data.fingerprint != header.dataFingerprint) {
        setup.findings.push_back(
            {Severity::Warning, Message("Training files were added, removed or changed since step %1, "
                                        "so the samples differ from here on.",
                                        header.step)});
    }
    return setup;
}

void continueInPlace(OpenRun& run, ResumeSource& source, Journal& journal)
{
    const workspace::RunFolder& folder = source.reference.run.value();
    const qint64 step = source.checkpoint.header.step;
    for (const qint64 later : folder.checkpointSteps()) {
        if (later > step)
            journal.report({Severity::Note, Message("The damaged checkpoint is kept as %1.", folder.moveAside(later))});
    }
    workspace::HistoryWriter(folder).dropAfter(step);
    folder.updateRecord([&](workspace::RunRecord& record) { describeIn(record, *run.setup); });
    run.id = source.record.value().id;
    run.owned = workspace::OwnedRun{folder, std::move(source.lock.value())};
    if (step == 0)
        journal.report({Severity::Note, Message("Nothing was saved after the run began, so it goes on from step 0.")});
    journal.log(Message("Resumed from step %1.", step), EventKind::Resumed);
}

} // namespace

OpenRun openNewRun(const NewRunRequest& request, const OpeningContext& context)
{
    const QString name = nameNewRun(context.workspace, request);
    OpenRun run = withTrainer(setUpNewRun(context.workspace, request, context.progress), context.journal);
    reportFindings(*run.setup, context.journal);
    run.trainer->start(context.progress.stop);
    context.progress.report(0, 0);
    createFolder(run, context.workspace, name, {}, {});
    if (!run.setup->weightsFrom.isEmpty())
        context.journal.log(Message("Loaded the weights of %1. All else starts afresh.", run.setup->weightsFrom));
    return run;
}

OpenRun openResumedRun(const ResumeRequest& request, const OpeningContext& context)
{
    const workspace::Workspace& workspace = context.workspace;
    ResumeSource source = findResumeSource(request, workspace);
    const workspace::CheckpointHeader& header = source.checkpoint.header;
    const RunParent parent{source.reference.run ? source.reference.run->name() : header.runName, header.step};
    QString name = request.name;
    if (!source.lock) {
        if (name.isEmpty())
            name =
                workspace.hasRun(parent.name) ? workspace.freeBranchName(parent.name) : workspace.freeName(parent.name);
        workspace.checkNewRun(name);
    }

    context.journal.setStep(header.step);
    OpenRun run = withTrainer(setUpResumedRun(source, request.changes, context.progress), context.journal);
    reportFindings(*run.setup, context.journal);
    run.trainer->restore(source.checkpoint.tensors, {header.step, header.samplePosition}, source.reference.path);
    run.trainedSeconds = header.trainedSeconds;
    run.scores = header.scores;
    run.trainer->start(context.progress.stop);
    context.progress.report(0, 0);

    if (source.lock) {
        continueInPlace(run, source, context.journal);
    } else {
        createFolder(run, workspace, name, parent, source.reference.run);
        const Message branched("Branched from %1 at step %2, as %3. The original is unchanged.", parent.name,
                               parent.step, name);
        context.journal.tell(Finding{Severity::Note, branched});
        context.journal.log(branched, EventKind::Resumed);
    }
    for (const Difference& change : differences(header.settings, run.setup->settings)) {
        const Message changed("%1 changed from %2 to %3.", change.key, change.before, change.after);
        context.journal.tell(Finding{Severity::Note, changed});
        // A new length changes nothing on the curves.
        const bool isLength = change.key == keys::kSteps || change.key == keys::kHours;
        context.journal.log(changed, isLength ? EventKind::Log : EventKind::SettingChanged);
    }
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
    const Schema length = Schema::of(engine::kSteps, engine::kEpochs, engine::kHours);
    for (const Difference& change : differences(record.settings, wanted)) {
        if (!length.find(change.key)) {
            throw Error(Message("The run %1 exists with other settings: %2 is %3 there, and %4 here. Choose another "
                                "name, or change it with resume.",
                                request.name, change.key, change.before, change.after),
                        fields::kName);
        }
    }
    const bool sameLength = wanted[engine::kEpochs] > 0
                            || (wanted[engine::kSteps] == record.settings[engine::kSteps]
                                && wanted[engine::kHours] == record.settings[engine::kHours]);
    if (sameLength && record.state == RunState::Completed)
        return std::nullopt;
    return ResumeRequest{.checkpoint = request.name, .changes = toAssignments(wanted)};
}

} // namespace stoker::app
