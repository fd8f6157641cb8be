#include "app/training/StatusBoard.h"

#include "engine/EngineSettings.h"

namespace stoker::app {

StatusBoard::StatusBoard(const OpenRun& run, Watchdog& watchdog)
    : m_trainer(*run.trainer)
    , m_watchdog(watchdog)
    , m_onGpu(run.setup->compute.device.is_cuda())
    , m_secondsAllowed(secondsAllowed(run.setup->settings))
    , m_samplesPerPass(static_cast<double>(run.setup->data.training->size()))
    , m_status{.phase = Phase::Training,
               .step = m_trainer.position().step,
               .steps = run.setup->settings[engine::kSteps],
               .passes = static_cast<double>(m_trainer.position().sample) / m_samplesPerPass}
    , m_probe(run.setup->compute.gpuUuid, run.setup->compute.whyNoGpu)
    , m_secondsBeforePhase(run.trainedSeconds)
{}

void StatusBoard::setPhase(Phase phase, qint64 done, qint64 total)
{
    m_watchdog.beat(phase);
    const std::scoped_lock lock(m_mutex);
    m_secondsBeforePhase = trainedSecondsLocked();
    m_phaseClock = {};
    m_status.phase = phase;
    m_status.phaseDone = done;
    m_status.phaseTotal = total;
}

void StatusBoard::setAlert(const std::optional<Alert>& alert)
{
    const std::scoped_lock lock(m_mutex);
    m_alert = alert;
}

void StatusBoard::addSteps(const std::vector<StepRecord>& steps)
{
    if (steps.empty())
        return;
    m_watchdog.beat(Phase::Training);
    const std::scoped_lock lock(m_mutex);
    m_samplesPerStep = static_cast<double>(m_trainer.samplesPerStep());
    for (const StepRecord& record : steps) {
        m_pace.addStep(record);
        m_status.step = record.step;
        m_status.loss = record.loss;
        m_status.passes += m_samplesPerStep / m_samplesPerPass;
    }
}

void StatusBoard::addInterlude(monitor::Interlude kind, double seconds)
{
    const std::scoped_lock lock(m_mutex);
    m_pace.addInterlude(kind, seconds);
}

double StatusBoard::trainedSeconds() const
{
    const std::scoped_lock lock(m_mutex);
    return trainedSecondsLocked();
}

std::optional<double> StatusBoard::overallStepsPerSecond() const
{
    const std::scoped_lock lock(m_mutex);
    return m_pace.overallStepsPerSecond();
}

RunStatus StatusBoard::read()
{
    const LoaderStatus loader = m_trainer.loaderStatus();
    const std::scoped_lock lock(m_mutex);
    constexpr double kProbeSeconds = 0.45; // Over less, a load is mostly noise.
    if (!m_sinceProbe || m_sinceProbe->seconds() >= kProbeSeconds) {
        m_status.system = m_probe.sample();
        m_sinceProbe.emplace();
    }
    m_pace.setLoader(loader);
    m_status.loader = loader;
    m_status.alert = m_alert ? m_alert : m_watchdog.alert();
    m_status.verdict = m_pace.verdict(m_onGpu);
    m_status.batchesPerSecond = m_status.phase == Phase::Paused ? std::nullopt : m_pace.recentStepsPerSecond();
    m_status.samplesPerSecond.reset();
    if (m_status.batchesPerSecond)
        m_status.samplesPerSecond = *m_status.batchesPerSecond * m_samplesPerStep;
    fillInTimeLeft();
    return m_status;
}

double StatusBoard::trainedSecondsLocked() const
{
    return m_secondsBeforePhase + (m_status.phase == Phase::Paused ? 0 : m_phaseClock.seconds());
}

void StatusBoard::fillInTimeLeft()
{
    m_status.fractionDone = 0;
    m_status.secondsLeft.reset();
    if (m_status.steps > 0) {
        m_status.fractionDone = static_cast<double>(m_status.step) / static_cast<double>(m_status.steps);
        m_status.secondsLeft = m_pace.secondsFor(m_status.steps - m_status.step);
    }
    if (m_secondsAllowed > 0) {
        const double left = std::max(m_secondsAllowed - trainedSecondsLocked(), 0.0);
        m_status.fractionDone = std::max(m_status.fractionDone, 1 - left / m_secondsAllowed);
        m_status.secondsLeft = std::min(m_status.secondsLeft.value_or(left), left);
    }
}

} // namespace stoker::app
