#pragma once

#include "core/RunHistory.h"
#include "core/RunStatus.h"

namespace stoker::monitor {

/// Work between steps that holds training up.
enum class Interlude { Saving, Validation };

/// Turns measured times into rates, time left and a verdict. It reads no clock. Not thread-safe.
class Pace {
public:
    /// Steps after a start or a resume that rates leave out, unless there are no others.
    static constexpr int kWarmUpSteps = 5;

    void addStep(const StepRecord& record);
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
};

} // namespace stoker::monitor
