#include "app/Examination.h"

#include "app/Recipes.h"
#include "app/checking/Scrutiny.h"
#include "app/training/StartingWeights.h"
#include "data/SampleMaker.h"
#include "engine/EngineSettings.h"

namespace stoker::app {
namespace {

void drawSamples(const RunSetup& setup, Depth depth, Examination& result, const Progress& progress)
{
    constexpr qint64 kSamplesShown = 6;
    data::SampleMaker maker(setup.data.training, setup.settings[engine::kSeed]);
    for (qint64 sample = 0; sample < kSamplesShown; ++sample) {
        progress.report(0, 0);
        result.samples.push_back(setup.task->showSample(maker.make(sample), setup.settings));
    }
    if (depth == Depth::Quick)
        append(result.findings, maker.takeFindings());
}

void examineData(const RunSetup& setup, Depth depth, Examination& result, const Progress& progress)
{
    const engine::TaskData& data = setup.data;
    append(result.findings, setup.findings);
    result.usable = data.training->size();
    result.skipped = data.skipped;
    result.validation = data.validation->size();
    if (depth == Depth::Quick) {
        append(result.findings, data.remarks);
        if (data.isPartlyScreened)
            result.findings.push_back({Severity::Note, Message("Only some of these many files have been checked so "
                                                               "far. A run checks the rest while it trains.")});
    } else {
        const DataScrutiny scrutiny = scrutinise(data, progress);
        append(result.findings, scrutiny.findings);
        const bool isHeldOut = setup.settings[engine::kValidationData].isEmpty();
        result.usable -= scrutiny.unusableTraining;
        result.skipped += scrutiny.unusableTraining + (isHeldOut ? scrutiny.unusableValidation : 0);
        result.validation -= scrutiny.unusableValidation;
    }
    drawSamples(setup, depth, result, progress);
}

/// Turns a failure of `work` into findings.
void attempt(Examination& result, const std::function<void()>& work)
{
    try {
        work();
        return;
    } catch (const Cancelled&) {
        throw;
    } catch (const DataError& error) {
        append(result.findings, error.findings());
        result.skipped = std::ranges::count_if(error.findings(),
                                               [](const Finding& finding) { return finding.problem != Problem::None; });
        // Errors among its findings say the same, with their files and fixes.
        if (std::ranges::count(error.findings(), Severity::Error, &Finding::severity) == 0)
            result.findings.push_back({Severity::Error, error.message(), {}, error.field()});
    } catch (const FixableError& error) {
        result.findings.push_back(
            {.severity = Severity::Error, .message = error.message(), .field = error.field(), .fixes = {error.fix()}});
    } catch (...) {
        const Error error = currentError();
        result.findings.push_back({Severity::Error, error.message(), error.file(), error.field()});
    }
    std::ranges::stable_partition(result.findings,
                                  [](const Finding& finding) { return finding.severity == Severity::Error; });
}

} // namespace

Examination examine(const QString& workspacePath, const NewRunRequest& request, Depth depth, const Progress& progress)
{
    const workspace::Workspace workspace(workspacePath);
    Examination result;
    attempt(result, [&] {
        const bool needsName = request.name.isEmpty() || (request.resumeIfExists && workspace.hasRun(request.name));
        checkNewName(workspace, needsName ? workspace.freeName("run") : request.name, request.isJob);
    });
    RunSetup setup;
    attempt(result, [&] { setUpNewRun(setup, workspace, request, progress); });
    // A model that cannot be built says nothing against its data.
    if (setup.data.training)
        attempt(result, [&] { examineData(setup, depth, result, progress); });
    return result;
}

Assignments settingsForWeights(const QString& workspacePath, const NewRunRequest& request)
{
    try {
        return toAssignments(StartingWeights(workspace::Workspace(workspacePath), request)
                                 .settingsFor(findRecipe(request.recipe, request.recipeContent)));
    } catch (const Error&) {
        return {};
    }
}

Examination examineRun(const QString& workspacePath, const QString& run, Depth depth, const Progress& progress)
{
    Examination result;
    attempt(result, [&] {
        RunSetup setup = storedSetup(workspace::Workspace(workspacePath).findRun(run));
        openData(setup, progress);
        examineData(setup, depth, result, progress);
    });
    return result;
}

} // namespace stoker::app
