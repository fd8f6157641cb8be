#include "app/training/StatusBoard.h"

#include "engine/EngineSettings.h"
#include "engine/team/Team.h"
#include "monitor/TeamVerdict.h"

namespace stoker::app {

StatusBoard::StatusBoard(const OpenRun& run, Watchdog& watchdog)
    : m_trainer(*run.trainer)
    , m_team(run.setup->compute.team)
    , m_watchdog(watchdog)
    , m_secondsAllowed(secondsAllowed(run.setup->settings))
    , m_samplesPerPass(static_cast<double>(run.setup->data.training->size()))
    , m_earliestEnd(m_trainer.schedule().earliestEnd())
    , m_status{.phase = Phase::Training,
               .step = m_trainer.position().step,
               .steps = run.setup->settings[engine::kSteps],
               .passes = static_cast<double>(m_trainer.position().sample) / m_samplesPerPass}
    , m_pace(run.setup->settings[engine::kValidateEvery])
    , m_probe(run.setup->compute.gpuUuid, run.setup->compute.whyNoGpu, m_team != nullptr)
    , m_judge(run)
    , m_secondsBeforePhase(run.trainedSeconds)
{
    m_pace.setWorkForFirstBatch(m_trainer.workForFirstBatch());
}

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
    m_batch = m_trainer.schedule().batch();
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

void StatusBoard::expectValidations(double seconds, bool isMeasured)
{
    const std::scoped_lock lock(m_mutex);
    m_pace.expectValidations(seconds, isMeasured);
}

void StatusBoard::noteSchedule()
{
    const std::scoped_lock lock(m_mutex);
    m_earliestEnd = m_trainer.schedule().earliestEnd();
}

void StatusBoard::setBatchSurvey(const BatchSurvey& survey)
{
    const std::scoped_lock lock(m_mutex);
    m_status.batchSurvey = survey;
}

bool StatusBoard::wantsCeiling() const
{
    const std::scoped_lock lock(m_mutex);
    return m_judge.wantsCeiling();
}

void StatusBoard::setCeiling(std::optional<double> stepsPerSecond, std::optional<double> soloRate)
{
    const std::scoped_lock lock(m_mutex);
    m_judge.setCeiling(stepsPerSecond, soloRate);
}

std::optional<Assignment> StatusBoard::changeToTry() const
{
    const std::scoped_lock lock(m_mutex);
    return m_judge.changeToTry();
}

void StatusBoard::setTried(const Assignment& change, std::optional<double> stepsPerSecond)
{
    const std::scoped_lock lock(m_mutex);
    m_judge.setTried(change, stepsPerSecond);
}

std::optional<Speed> StatusBoard::speed() const
{
    const std::scoped_lock lock(m_mutex);
    return m_judge.speed();
}

Message StatusBoard::takeOutcome()
{
    const std::scoped_lock lock(m_mutex);
    return m_judge.takeOutcome();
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
    constexpr double kProbeSeconds = 0.45; // Over less, a load is mostly noise.
    const LoaderStatus loader = m_trainer.feed().status();
    // The probes are slow, and the training thread must not wait for them.
    std::optional<monitor::Evidence> evidence;
    if (!m_sinceProbe || m_sinceProbe->seconds() >= kProbeSeconds) {
        evidence = {
            .loader = loader, .system = m_probe.sample(), .host = m_probe.hostPressure(), .gpu = m_probe.gpuPressure()};
        m_sinceProbe.emplace();
    }

    const std::scoped_lock lock(m_mutex);
    fillInLoader(loader);
    fillInTimeLeft();
    if (evidence) {
        m_status.system = evidence->system;
        const std::optional<monitor::Timings> timings = m_pace.timings(SpeedJudge::kVerdictSeconds);
        fillInMembers(timings);
        if (timings && m_status.phase != Phase::Paused) {
            evidence->members = m_status.members;
            evidence->timings = *timings;
            m_judge.update(*evidence, m_batch, trainedSecondsLocked() + m_status.secondsLeft.value_or(0));
        }
    }
    m_status.verdict = m_judge.verdict();
    m_status.alert = m_alert ? m_alert : m_watchdog.alert();
    m_status.batchesPerSecond = m_status.phase == Phase::Paused ? std::nullopt : m_pace.recentStepsPerSecond();
    m_status.samplesPerSecond.reset();
    if (m_status.batchesPerSecond)
        m_status.samplesPerSecond = *m_status.batchesPerSecond * m_samplesPerStep;
    return m_status;
}

void StatusBoard::fillInLoader(const LoaderStatus& loader)
{
    constexpr double kLoaderSeconds = 3;
    m_pace.setLoader(loader);
    if (loader.work.samples > m_status.loader.work.samples)
        m_watchdog.noteSample();
    m_status.loader = loader;
    if (const auto recent = m_pace.timings(kLoaderSeconds); recent && recent->work.samples > 0) {
        m_status.loader.hitRate = std::max(0.0, 1 - recent->work.misses / recent->work.samples);
        m_status.loader.readBytesPerSecond = recent->work.readBytes / recent->stepSeconds();
    }
}

void StatusBoard::fillInMembers(const std::optional<monitor::Timings>& timings)
{
    if (!m_team)
        return;
    m_status.members = m_team->members();
    // The others are heard of only with each step.
    if (m_status.phase != Phase::Training) {
        for (MemberStatus& member : m_status.members)
            member.system.cpuPercent = member.system.gpuPercent = {.whyUnavailable = Message("Waits for the first")};
    }
    m_status.members.front().system = m_status.system;
    if (timings)
        monitor::noteTimings(m_status.members.front(), *timings);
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
        m_status.secondsLeft = m_pace.secondsBetween(m_status.step, m_status.steps);
    }
    if (m_secondsAllowed > 0) {
        const double left = std::max(m_secondsAllowed - trainedSecondsLocked(), 0.0);
        m_status.fractionDone = std::max(m_status.fractionDone, 1 - left / m_secondsAllowed);
        m_status.secondsLeft = std::min(m_status.secondsLeft.value_or(left), left);
    }
    const std::optional<double> fewest =
        m_earliestEnd ? m_pace.secondsBetween(m_status.step, *m_earliestEnd) : std::nullopt;
    m_status.fewestSecondsLeft = fewest < m_status.secondsLeft ? fewest : std::nullopt;
}

} // namespace stoker::app
