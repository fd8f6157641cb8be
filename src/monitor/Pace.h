#pragma once

#include "core/RunHistory.h"
#include "core/RunStatus.h"

#include <deque>

namespace stoker::monitor {

/// Work between steps that holds training up.
enum class Interlude { Saving, Validation };

/// Turns measured times into rates, time left and a verdict. It reads no clock. Not thread-safe.
class Pace {
public:
    /// Steps after a start or a resume that rates leave out, unless there are no others.
    static constexpr int kWarmUpSteps = 5;

    void addStep(const StepRecord& record);
    /// It counts once a step follows it, and only after the warm-up: what opens or closes a run does not recur.
    void addInterlude(Interlude kind, double seconds);
    /// The loader's totals so far; their recent growth tells reading, decoding and augmenting apart.
    void setLoader(const LoaderStatus& loader);

    /// Over the last few seconds of steps.
    [[nodiscard]] std::optional<double> recentStepsPerSecond() const;
    /// Over all steps and the interludes between them.
    [[nodiscard]] std::optional<double> overallStepsPerSecond() const;
    /// With saving and validation at the share that they have taken so far.
    [[nodiscard]] std::optional<double> secondsFor(qint64 steps) const;
    /// Absent until enough has been measured. `onGpu` only chooses the words.
    [[nodiscard]] std::optional<Verdict> verdict(bool onGpu) const;

private:
    /// What was measured over consecutive steps.
    struct Stretch {
        TimeSplit split = {}; ///< Of every step but the very first, which waits for the loader to start.
        qint64 warmSteps = 0; ///< Those after the warm-up.
        double warmSeconds = 0;
        LoaderStatus loaderGrowth = {};

        void add(const Stretch& other);
    };

    /// The latest stretches that together last `seconds`, or all there are.
    [[nodiscard]] Stretch recent(double seconds) const;
    [[nodiscard]] std::optional<double> rateOf(const Stretch& stretch) const;
    /// The seconds of saving and of validation that come with `stepSeconds` of steps, on average.
    [[nodiscard]] TimeSplit interludesFor(double stepSeconds) const;

    qint64 m_steps = 0;
    double m_warmUpSeconds = 0;
    Stretch m_whole;
    std::deque<Stretch> m_latest;
    TimeSplit m_interludes;
    TimeSplit m_interludesSinceStep;
    LoaderStatus m_loader;
};

} // namespace stoker::monitor
