#include "app/queue/Admission.h"

#include "app/Changes.h"
#include "app/Examination.h"
#include "app/Recipes.h"
#include "app/process/Wire.h"
#include "app/queue/Jobs.h"
#include "app/training/ResumeSource.h"
#include "app/training/RunSetup.h"
#include "core/Files.h"
#include "core/Toml.h"
#include "engine/EngineSettings.h"
#include "workspace/RunName.h"

#include <QRegularExpression>

namespace stoker::app {

namespace {

void throwFirstError(const Findings& findings)
{
    if (const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity); error != findings.end())
        throw Error(error->message, error->field);
}

/// A reference to weights, with a path made absolute.
QString anchored(const QString& reference, const workspace::Workspace& workspace, const QStringList& jobs)
{
    const QString run = reference.left(reference.lastIndexOf(u'@'));
    const bool isPath = reference.contains(u'/') || QFileInfo::exists(reference) || QFileInfo::exists(run);
    return isPath && !workspace.hasRun(run) && !jobs.contains(run) ? absolutePath(reference) : reference;
}

/// Leaves out weights that are not there yet, once what can be told of them has been checked.
NewRunRequest withoutPendingWeights(NewRunRequest request, const std::vector<Job>& jobs,
                                    const workspace::Workspace& workspace)
{
    const QString task = findRecipe(request.recipe, request.recipeContent).task;
    for (QString* reference : {&request.loadWeights, &request.loadDiscriminator}) {
        const QString name = sourcesOf({.loadWeights = *reference}).value(0);
        const auto source = std::ranges::find(jobs, name, &Job::name);
        if (!isUnfinished(name, jobs, workspace))
            continue;
        static const QRegularExpression choice(R"(^(@best|@\d+)?$)");
        if (!reference->mid(name.size()).contains(choice))
            throw UsageError(
                Message("After \"@\" comes a step or \"best\", not \"%1\".", reference->mid(name.size() + 1)),
                fields::kLoadWeights);
        const auto* earlier = source == jobs.end() ? nullptr : std::get_if<NewRunRequest>(&source->request);
        const QString other = earlier                  ? findRecipe(earlier->recipe, earlier->recipeContent).task
                              : workspace.hasRun(name) ? workspace.findRun(name).record().task
                                                       : task;
        if (other != task
            && std::ranges::count(request.changes, QLatin1String(keys::kModelFile), &Assignment::key) == 0)
            throw Error(
                Message("The weights of %1 will be for the task “%2”, and this run is for “%3”.", name, other, task),
                fields::kLoadWeights);
        reference->clear();
    }
    return request;
}

} // namespace

workspace::StoredJobs admit(const NewRunRequest& request, const workspace::Workspace& workspace,
                            const QString& replaced, const Progress& progress)
{
    std::vector<Job> jobs = Queue(workspace.path()).status().jobs;
    std::erase_if(jobs, [&](const Job& job) { return job.name == replaced; });
    QStringList names;
    std::ranges::transform(jobs, std::back_inserter(names), &Job::name);

    const Recipe recipe = findRecipe(request.recipe, request.recipeContent);
    NewRunRequest whole = request;
    whole.recipe = recipe.source;
    if (whole.recipeContent.isEmpty() && QFileInfo(recipe.source).isAbsolute())
        whole.recipeContent = readFile(recipe.source, kMaxTomlBytes);
    whole.loadWeights = anchored(request.loadWeights, workspace, names);
    whole.loadDiscriminator = anchored(request.loadDiscriminator, workspace, names);
    whole.isJob = true;
    if (request.name.isEmpty())
        whole.name = recipe.name;
    else
        workspace::checkRunName(request.name);

    workspace::StoredJobs admitted;
    QStringList given;
    std::set<QString> examined;
    for (NewRunRequest& variant : expandLists(whole)) {
        if (request.name.isEmpty() || given.contains(variant.name))
            variant.name = workspace.freeName(variant.name, given);
        checkNewName(workspace, variant.name, variant.name == replaced);
        given << variant.name;
        const Settings changes = recipe.schema.parse(variant.changes);
        variant.changes = toAssignments(changes);
        static_cast<void>(checkSettings(withChanges(recipe.settings, changes), recipe.settings));
        // Opening the data takes seconds, so it is done once for all that name the same.
        if (examined.insert(QString::fromUtf8(toToml(changes.withPrefix("data.")))).second)
            throwFirstError(
                examine(workspace.path(), withoutPendingWeights(variant, jobs, workspace), Depth::Quick, progress)
                    .findings);
        admitted.push_back({.name = variant.name, .request = requestToJson(variant)});
    }
    return admitted;
}

workspace::StoredJob admit(const ResumeRequest& request, const workspace::Workspace& workspace,
                           const Progress& progress)
{
    const ResumeSource source = findResumeSource(request, workspace);
    if (source.inPlace && isLive(source.reference.run->state()))
        throw Error(Message("The run \"%1\" is already training. Stop it first.", source.runName()));
    const ChangePlan plan = planChanges(workspace.path(), request, progress);
    throwFirstError(plan.findings);
    const QString name = source.inPlace ? source.runName() : nameOfBranch(request, source, workspace);
    const ResumeRequest job{.checkpoint = source.inPlace ? name : source.reference.path,
                            .name = source.inPlace ? QString() : name,
                            .changes = plan.checked,
                            .mayRunProgram = request.mayRunProgram,
                            .isJob = true};
    return {.name = name, .request = requestToJson(job)};
}

} // namespace stoker::app
