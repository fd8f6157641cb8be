#pragma once

#include "app/training/OpenRun.h"
#include "monitor/Evidence.h"

namespace stoker::app {

/// Keeps a sitting's verdict, its device's ceiling, and what a change of settings has gained. Not thread-safe.
class SpeedJudge {
public:
    static constexpr double kCeilingSeconds = 0.4;
    /// For the trial of a fix, in which the system must first find cores for the threads.
    static constexpr double kChangeSeconds = 1;
    /// The stretch of steps that a verdict is about.
    static constexpr double kVerdictSeconds = 10;

    explicit SpeedJudge(const OpenRun& run);
    /// `before` is the speed before a change of settings, if there was one.
    SpeedJudge(monitor::RunTraits traits, qint64 batchesPerStep, std::optional<Speed> before);

    /// Fills in the run's traits and the ceiling, and judges. `runSeconds` is the run's whole length in time.
    void update(monitor::Evidence evidence, qint64 batch, double runSeconds);

    [[nodiscard]] const std::optional<Verdict>& verdict() const { return m_verdict; }
    [[nodiscard]] const std::optional<Speed>& speed() const { return m_speed; }
    /// Whether measuring it now would be cheap for this run, and undisturbed.
    [[nodiscard]] bool wantsCeiling() const { return m_wantsCeiling; }
    /// Absent if it could not be measured. `soloRate` is as Evidence has it.
    void setCeiling(std::optional<double> stepsPerSecond, std::optional<double> soloRate);
    /// The verdict's fix, if trying it now would tell its gain at little cost.
    [[nodiscard]] const std::optional<Assignment>& changeToTry() const { return m_changeToTry; }
    void setTried(const Assignment& change, std::optional<double> stepsPerSecond);
    /// What the change gained, once that has settled. It is given only once.
    [[nodiscard]] Message takeOutcome();

private:
    void planCeiling(const Verdict& verdict, const monitor::Evidence& evidence, double runSeconds);
    void planChange(const Verdict& verdict, const monitor::Evidence& evidence, double runSeconds);
    /// A new verdict waits a moment for the trial that it has asked for, so that it is given once, with its gain.
    [[nodiscard]] bool holdsBack(const Verdict& verdict);
    [[nodiscard]] Message describeOutcome() const;

    monitor::RunTraits m_traits;
    const qint64 m_batchesPerStep;
    const std::optional<Speed> m_before;
    std::optional<Speed> m_speed;
    std::optional<Verdict> m_verdict;
    std::optional<double> m_ceiling;
    std::optional<double> m_soloRate;
    std::optional<Stopwatch> m_sinceCeiling;
    bool m_wantsCeiling = false;
    std::optional<monitor::TriedChange> m_tried;
    std::optional<Stopwatch> m_sinceTried;
    int m_trialsInVain = 0;
    std::optional<Assignment> m_changeToTry;
    double m_computeRate = 0; ///< Steps a second, if they waited for nothing.
    std::optional<Stopwatch> m_sinceHeld;
    std::optional<Message> m_outcome; ///< Present once it has settled, and empty once it has been taken.
    Stopwatch m_sinceStart;
};

} // namespace stoker::app
