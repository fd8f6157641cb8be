#include "app/BatchSizes.h"

#include "app/checking/Bench.h"
#include "workspace/HistoryReader.h"

#include <thread>

namespace stoker::app {
namespace {

BatchSurvey surveyOn(Bench& bench, const SurveyListener& listener)
{
    BatchSurvey survey;
    const auto onTrial = [&](const BatchTrial& trial) {
        survey.trials.push_back(trial);
        listener(survey);
    };
    bench.run().trainer->tryBatchSizes(onTrial, bench.progress());
    survey.hasEnded = true;
    return survey;
}

BatchSurvey askOwner(const workspace::Workspace& workspace, const workspace::RunFolder& run,
                     const SurveyListener& listener, const Progress& progress)
{
    workspace::HistoryReader history(run.historyPath());
    const auto surveyIn = [](const std::optional<RunStatus>& status) {
        return status ? status->batchSurvey.value_or(BatchSurvey()) : BatchSurvey();
    };
    const std::optional<RunStatus> before = history.status();
    if (before && before->phase == Phase::Released)
        throw Error(Message("%1 has freed its memory. Continue it, or stop it, and ask again.", run.name()));
    const BatchSurvey earlier = surveyIn(before);
    const bool isUnderWay = earlier.beganAtMs != 0 && !earlier.hasEnded;
    if (!isUnderWay)
        workspace.send(run.path(), {Command::TryBatchSizes});

    for (BatchSurvey heard;; std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
        progress.report(0, 0);
        const BatchSurvey survey = surveyIn(history.status());
        if (survey.beganAtMs != 0 && (isUnderWay || survey.beganAtMs != earlier.beganAtMs)) {
            if (std::exchange(heard, survey).trials.size() != survey.trials.size())
                listener(survey);
            if (!survey.failure.isEmpty())
                throw Error(survey.failure);
            if (survey.hasEnded)
                return survey;
        } else if (heard.beganAtMs != 0) {
            throw Error(Message("%1 was changed meanwhile. Ask again.", run.name()));
        }
        if (!isLive(run.state()))
            throw Error(Message("%1 ended meanwhile. Ask again.", run.name()));
    }
}

} // namespace

BatchSurvey findBatchSizes(const QString& workspacePath, const NewRunRequest& request, const SurveyListener& listener,
                           const Progress& progress)
{
    const workspace::Workspace workspace(workspacePath);
    Bench bench(
        workspace, [&](const Progress& own) { return setUpNewRun(workspace, request, own); }, progress);
    return surveyOn(bench, listener);
}

BatchSurvey findBatchSizes(const QString& workspacePath, const QString& run, const SurveyListener& listener,
                           const Progress& progress)
{
    const workspace::Workspace workspace(workspacePath);
    const workspace::RunFolder folder = workspace.findRun(run);
    if (isLive(folder.state()))
        return askOwner(workspace, folder, listener, progress);

    const auto setUp = [&](const Progress& own) {
        RunSetup setup = storedSetup(folder);
        completeSetup(setup, setup.settings, folder.record().environment, own);
        return setup;
    };
    Bench bench(workspace, setUp, progress);
    return surveyOn(bench, listener);
}

Message describe(const BatchSurvey& survey)
{
    const std::optional<BatchTrial> best = survey.best();
    if (!best)
        return Message("None of these sizes fits in memory.");
    return Message(
        "A batch of %1 is the smallest within 5% of the fastest. It gives %2 samples/s, with %3 for a step. The batch "
        "size also changes how a model learns, and what its number of steps comes to.",
        best->batch, roundedFigure(*best->samplesPerSecond), ByteCount{best->memoryBytes});
}

} // namespace stoker::app
