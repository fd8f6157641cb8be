#include "app/Examination.h"

#include "app/training/OpenRun.h"
#include "app/training/TrainingSlot.h"
#include "engine/EngineSettings.h"

#include <cmath>

namespace stoker::app {

namespace {

std::vector<Preview> firstSamples(const RunSetup& setup, Findings& findings, const Progress& progress)
{
    constexpr qint64 kSamplesShown = 6;
    data::SampleMaker maker(setup.data.training, setup.settings[engine::kSeed], 0);
    std::vector<Preview> samples;
    for (qint64 sample = 0; sample < kSamplesShown; ++sample) {
        progress.report(sample, kSamplesShown);
        samples.push_back(setup.task->showSample(maker.make(sample)));
    }
    std::ranges::move(maker.takeFindings(), std::back_inserter(findings));
    return samples;
}

/// Of the steps after the first, which sets up kernels. Waiting for data is left out: the cache ends that.
double secondsPerStep(engine::Trainer& trainer, const Progress& progress)
{
    constexpr double kMeasuredSeconds = 1;
    const auto stepSeconds = [&] {
        progress.report(0, 0);
        std::vector<StepRecord> records = trainer.step(progress.stop);
        if (records.empty())
            records = trainer.drain();
        return records.back().seconds - records.back().waitSeconds;
    };
    stepSeconds();
    std::vector<double> times;
    for (const Stopwatch clock; times.empty() || clock.seconds() < kMeasuredSeconds;)
        times.push_back(stepSeconds());
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// If every validation were a new best.
double mostCheckpoints(const Settings& settings, double steps, double seconds)
{
    const auto count = [](double length, double interval) { return interval > 0 ? std::floor(length / interval) : 0; };
    const double saves = count(steps, static_cast<double>(settings[engine::kValidateEvery]))
                         + count(steps, static_cast<double>(settings[engine::kSaveEverySteps]))
                         + count(seconds, settings[engine::kSaveEveryMinutes] * 60);
    const double all = std::min(saves + 1, steps) + 1;
    const auto stretch = static_cast<double>(settings[engine::kMilestoneEvery]);
    const double milestones = (stretch > 0 ? count(steps, stretch) : 10) + 1;
    // Beside the latest and the milestones, there are the best and the one being written.
    return settings[engine::kKeepAll]
               ? all
               : std::min(all, static_cast<double>(settings[engine::kKeepLatest]) + milestones + 2);
}

} // namespace

Examination examine(const QString& workspacePath, const NewRunRequest& request, const Progress& progress)
{
    const workspace::Workspace workspace(workspacePath);
    Examination result;
    Findings errors;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Cancelled&) {
            throw;
        } catch (...) {
            const Error error = currentError();
            errors.push_back({Severity::Error, error.message(), {}, error.field()});
        }
    };
    attempt([&] { workspace.checkNewRun(request.name.isEmpty() ? workspace.freeName("run") : request.name); });
    attempt([&] {
        const RunSetup setup = setUpNewRun(workspace, request, progress);
        result = {setup.findings, setup.data.training->size(), setup.data.skipped, setup.data.validation->size()};
        result.samples = firstSamples(setup, result.findings, progress);
    });
    result.findings = abridged(std::move(result.findings));
    result.findings.insert(result.findings.begin(), errors.begin(), errors.end());
    return result;
}

Forecast forecast(const QString& workspacePath, const NewRunRequest& request, const Progress& progress)
{
    std::stop_source stop;
    const std::stop_callback passOn(progress.stop, [&stop] { stop.request_stop(); });
    const Progress trial{stop.get_token(), progress.listener};
    for (const RunSummary& run : workspace::Workspace(workspacePath).runs()) {
        if (run.state == RunState::Running)
            throw Error(
                Message("The speed is not measured while %1 trains, since each would slow the other.", run.name));
    }
    const TrainingSlot slot(stop);

    const RunSetup setup = setUpNewRun(workspace::Workspace(workspacePath), request, trial);
    engine::Trainer trainer(*setup.model, setup.data.training, setup.settings, setup.compute);
    trainer.start(trial.stop);
    const double stepSeconds = secondsPerStep(trainer, trial);

    double seconds = static_cast<double>(setup.settings[engine::kSteps]) * stepSeconds;
    if (const double allowed = secondsAllowed(setup.settings); allowed > 0 && (seconds == 0 || allowed < seconds))
        seconds = allowed;
    const double steps = seconds / stepSeconds;
    qint64 checkpointBytes = 0;
    for (const auto& [name, tensor] : trainer.snapshot())
        checkpointBytes += tensor.bytes.size() * (trainer.schedule().rollsBack() ? 2 : 1);
    constexpr double kHistoryBytesPerStep = 80;
    const double disk = mostCheckpoints(setup.settings, steps, seconds) * static_cast<double>(checkpointBytes)
                        + steps * kHistoryBytesPerStep;
    return {setup.compute.describe(), 1 / stepSeconds, {seconds}, {checkpointBytes}, {std::llround(disk)}};
}

} // namespace stoker::app
