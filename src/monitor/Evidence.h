#pragma once

#include "monitor/Pace.h"
#include "monitor/Pressure.h"
#include "monitor/Storage.h"

#include <algorithm>

namespace stoker::monitor {

/// What a verdict needs to know of a run's settings and its place.
struct RunTraits {
    bool onGpu = false;
    Message whyGpuIsIdle = {}; ///< Set if the machine has one that this run does not use.
    bool isUnderWsl = false;
    StorageKind storage = StorageKind::Local; ///< Of the data.
    int threads = 1;
    int usualThreads = 1; ///< What this machine would get by itself.
    qint64 batch = 1;
    qint64 samplesPerStep = 1;
    qint64 steps = 0;      ///< 0 if only time limits the run.
    qint64 usualSteps = 0; ///< The recipe's.

    bool hasFixedWorkers = false;
    bool hasDiskCache = true;
    bool hasFixedDiskLimit = false;
    bool couldUseGraph = false; ///< It is turned off.
    bool couldFuse = false;     ///< The CPU's fused kernels are turned off, and it has layers for them.
    qint64 saveEverySteps = 0;
    double saveEveryMinutes = 0;
    qint64 validateEvery = 0;
    bool scoresSteer = false;
};

/// A change of how the CPU computes, tried on synthetic batches.
struct TriedChange {
    Assignment change;
    std::optional<double> rate = {}; ///< Steps a second; absent if the trial failed.
    bool isInVain = false;           ///< It was no faster than the run was then.

    [[nodiscard]] bool isOf(const Assignment& other) const
    {
        return change.key == other.key && change.text == other.text;
    }
};

/// All that a verdict rests on.
struct Evidence {
    RunTraits run = {};
    Timings timings = {}; ///< Of at least one step.
    LoaderStatus loader = {};
    SystemSample system = {};
    HostPressure host = {};
    GpuPressure gpu = {};
    std::optional<double> ceiling = {};     ///< Steps a second on synthetic batches, on a quiet machine.
    std::vector<MemberStatus> members = {}; ///< Empty for a run of one process.
    std::optional<double> soloRate = {};    ///< Samples a second of one of them by itself, likewise.
    std::optional<TriedChange> tried = {};

    /// Steps a second, with saving and validation.
    [[nodiscard]] double rate() const { return timings.steps / timings.total(); }
    /// The same if those steps had taken `seconds` less.
    [[nodiscard]] double rateWithout(double seconds) const
    {
        return timings.steps / std::max(timings.total() - seconds, 1e-9);
    }
};

/// The share of the time from which something counts as holding training up.
inline constexpr double kNotableShare = 0.15;

/// The seconds of the largest part that is not compute.
[[nodiscard]] inline double largestLoss(const TimeSplit& split)
{
    return std::max({split.data(), split.transfer, split.launch, split.communication, split.saving, split.validation});
}

/// "45.8 batches/s (733 samples/s)".
[[nodiscard]] inline Message describeRate(double stepsPerSecond, const RunTraits& run)
{
    return Message("%1 batches/s (%2 samples/s)", roundedFigure(stepsPerSecond),
                   roundedFigure(stepsPerSecond * static_cast<double>(run.samplesPerStep)));
}

[[nodiscard]] inline int percentOf(double part, double whole)
{
    return qRound(100 * part / whole);
}

} // namespace stoker::monitor
