#pragma once

#include "core/RunHistory.h"
#include "core/RunStatus.h"

#include <deque>

namespace stoker::monitor {

/// Work between steps that holds training up.
enum class Interlude {
    Saving,
    Validation,
    Preview,
    Trial ///< A measurement, which does not recur.
};

/// What was measured over consecutive steps, in seconds.
struct Timings {
    double steps = 0;
    double waiting = 0;
    double transfer = 0;
    double exchange = 0; ///< With other processes.
    double compute = 0;  ///< The rest of the steps' time, the launch included.
    double launch = 0;
    // Those that come with so many steps, on average.
    double saving = 0;
    double validation = 0; ///< Previews included.
    LoaderWork work = {};
    bool isProvisional = false; ///< It is of a sitting's first step alone.

    [[nodiscard]] double stepSeconds() const { return waiting + transfer + exchange + compute; }
    [[nodiscard]] double total() const { return stepSeconds() + saving + validation; }
};

/// Turns measured times into rates and time left. It reads no clock. Not thread-safe.
class Pace {
public:
    /// Steps after a start or a resume that rates leave out, unless there are no others.
    static constexpr int kWarmUpSteps = 5;

    /// `validationInterval` is in steps; 0 for a run that validates only at its end.
    explicit Pace(qint64 validationInterval = 0);

    /// A long wait in the first step is all there is to go by until the next one ends, which may be minutes away.
    void setWorkForFirstBatch(const LoaderWork& work) { m_first.work = work; }
    void addStep(const StepRecord& record);
    /// It counts once a step follows it, and only after the warm-up: what opens or closes a run does not recur.
    void addInterlude(Interlude kind, double seconds);
    /// What each validation from now on will take. An estimate counts for the time left, but not as evidence.
    void expectValidations(double seconds, bool isMeasured);
    /// When its cache becomes complete, the steps before that are forgotten, since no later one will be like them.
    void setLoader(const LoaderStatus& loader);

    /// Over the last few seconds of steps.
    [[nodiscard]] std::optional<double> recentStepsPerSecond() const;
    /// Over all steps and the interludes between them.
    [[nodiscard]] std::optional<double> overallStepsPerSecond() const;
    /// For a run to get from one step to the other and end there: with each validation on the way, and with saving at
    /// the share that it has taken so far.
    [[nodiscard]] std::optional<double> secondsBetween(qint64 step, qint64 lastStep) const;
    /// Of about the last `seconds` of steps. Absent until enough has been measured.
    [[nodiscard]] std::optional<Timings> timings(double seconds) const;

private:
    struct Stretch {
        Timings timings = {}; ///< Of every step but the very first, which waits for the loader to start.
        qint64 warmSteps = 0; ///< Those after the warm-up.
        double warmSeconds = 0;

        void add(const Stretch& other);
    };

    using InterludeSeconds = std::map<Interlude, double>;

    /// Whether the first step waited long for data, as later ones may.
    [[nodiscard]] bool beganStarved() const;
    /// The latest stretches that together last `seconds`, or all there are.
    [[nodiscard]] Stretch recent(double seconds) const;
    [[nodiscard]] std::optional<double> rateOf(const Stretch& stretch) const;
    [[nodiscard]] double secondsOf(Interlude kind) const;
    /// For each second of steps, on average.
    [[nodiscard]] double shareOf(Interlude kind) const;

    qint64 m_validationInterval;
    double m_validationSeconds = 0;
    int m_validationsMeasured = 0;
    qint64 m_steps = 0;
    qint64 m_lastStepOfFilling = 0;         ///< The last that may have waited for the cache to become complete.
    double m_warmUpSeconds = 0;             ///< Without the wait for the first batch.
    Timings m_first{.isProvisional = true}; ///< Of the very first step.
    Stretch m_whole;
    std::deque<Stretch> m_latest;
    InterludeSeconds m_interludes;
    InterludeSeconds m_interludesSinceStep;
    LoaderStatus m_loader;
    LoaderWork m_workSinceStep; ///< It counts with the step that it was done in, once that has ended.
};

} // namespace stoker::monitor
