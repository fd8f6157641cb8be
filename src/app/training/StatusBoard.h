#pragma once

#include "app/training/OpenRun.h"
#include "app/training/SpeedJudge.h"
#include "app/training/Watchdog.h"
#include "core/Stopwatch.h"
#include "monitor/Pace.h"
#include "monitor/SystemProbe.h"

#include <mutex>

namespace stoker::app {

/// Where a run stands. The training thread writes it; any thread may read it.
class StatusBoard {
public:
    /// Both must outlive this. Each phase and step is a beat for `watchdog`.
    StatusBoard(const OpenRun& run, Watchdog& watchdog);

    void setPhase(Phase phase, qint64 done = 0, qint64 total = 0);
    void setAlert(const std::optional<Alert>& alert);
    void addSteps(const std::vector<StepRecord>& steps);
    void addInterlude(monitor::Interlude kind, double seconds);
    void expectValidations(double seconds, bool isMeasured);
    /// After the schedule has been steered.
    void noteSchedule();
    void setBatchSurvey(const BatchSurvey& survey);

    // As SpeedJudge has them.
    [[nodiscard]] bool wantsCeiling() const;
    void setCeiling(std::optional<double> stepsPerSecond, std::optional<double> soloRate = {});
    [[nodiscard]] std::optional<Assignment> changeToTry() const;
    void setTried(const Assignment& change, std::optional<double> stepsPerSecond);
    [[nodiscard]] std::optional<Speed> speed() const;
    [[nodiscard]] Message takeOutcome();

    /// Over all the run's sittings, pauses left out.
    [[nodiscard]] double trainedSeconds() const;
    [[nodiscard]] std::optional<double> overallStepsPerSecond() const;
    /// With fresh readings of the machine and the loader. Only one thread at a time may call it.
    [[nodiscard]] RunStatus read();

private:
    [[nodiscard]] double trainedSecondsLocked() const;
    void fillInLoader(const LoaderStatus& loader);
    void fillInTimeLeft();
    void fillInMembers(const std::optional<monitor::Timings>& timings);

    const engine::Trainer& m_trainer;
    const engine::Team* m_team;
    Watchdog& m_watchdog;
    const double m_secondsAllowed; ///< 0 for no limit.
    const double m_samplesPerPass;

    mutable std::mutex m_mutex;
    double m_samplesPerStep = 0;
    qint64 m_batch = 0;
    std::optional<qint64> m_earliestEnd;
    std::optional<Alert> m_alert;
    RunStatus m_status;
    monitor::Pace m_pace;
    monitor::SystemProbe m_probe;
    std::optional<Stopwatch> m_sinceProbe;
    SpeedJudge m_judge;
    double m_secondsBeforePhase;
    Stopwatch m_phaseClock;
};

} // namespace stoker::app
