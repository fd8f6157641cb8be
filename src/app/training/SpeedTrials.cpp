#include "app/training/SpeedTrials.h"

#include <QDateTime>

namespace stoker::app {
namespace {

Progress untilInterrupted(StatusBoard& board, const Controls& controls)
{
    return {controls.stopToken(),
            [&board, &controls, wasPaused = controls.isPaused()](qint64 /*done*/, qint64 /*total*/) {
                if ((controls.isPaused() && !wasPaused) || controls.wantsAnotherSitting())
                    throw Cancelled();
                board.setPhase(Phase::Measuring);
            }};
}

/// A device that could not take its state back has failed, and that ends the run.
void passOnIfBroken(const OpenRun& run)
{
    if (!run.trainer->isWhole())
        throw;
}

/// One that is broken off leaves no result, and is asked for again.
void attempt(const OpenRun& run, const std::function<void()>& trial, const std::function<void()>& onFailure)
{
    try {
        trial();
    } catch (const Cancelled&) {
        passOnIfBroken(run);
    } catch (const std::exception&) {
        passOnIfBroken(run);
        onFailure(); // The next step meets the same fault, if it is one.
    }
}

} // namespace

void measureCeiling(OpenRun& run, StatusBoard& board, const Controls& controls)
{
    const auto trial = [&] {
        const Progress progress = untilInterrupted(board, controls);
        const double ceiling = run.trainer->measureCeiling(SpeedJudge::kCeilingSeconds, progress);
        board.setCeiling(ceiling, run.setup->compute.team ? std::optional(
                                      run.trainer->measureSoloRate(SpeedJudge::kCeilingSeconds, progress))
                                                          : std::nullopt);
    };
    attempt(run, trial, [&] { board.setCeiling(std::nullopt); });
}

void tryChange(const Assignment& change, OpenRun& run, StatusBoard& board, const Controls& controls)
{
    const auto trial = [&] {
        Settings changed = run.setup->settings;
        changed.merge(engine::schemaOf(*run.setup->task).parse({change}));
        const engine::Compute other = engine::chooseCompute(changed, run.setup->compute.environment());
        board.setTried(change, run.trainer->measureCeilingWith(other, SpeedJudge::kChangeSeconds,
                                                               untilInterrupted(board, controls)));
    };
    attempt(run, trial, [&] { board.setTried(change, std::nullopt); });
}

void tryBatchSizes(OpenRun& run, StatusBoard& board, const Controls& controls)
{
    BatchSurvey survey{.beganAtMs = QDateTime::currentMSecsSinceEpoch()};
    board.setBatchSurvey(survey);
    try {
        const auto onTrial = [&](const BatchTrial& trial) {
            survey.trials.push_back(trial);
            board.setBatchSurvey(survey);
        };
        run.trainer->tryBatchSizes(onTrial, untilInterrupted(board, controls));
    } catch (const Cancelled&) {
        passOnIfBroken(run);
        survey.failure = Message("The run was paused, changed or stopped meanwhile.");
    } catch (const std::exception&) {
        passOnIfBroken(run);
        survey.failure = currentError().message();
    }
    survey.hasEnded = true;
    board.setBatchSurvey(survey);
}

} // namespace stoker::app
