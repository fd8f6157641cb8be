#pragma once

#include "monitor/Pace.h"
#include "monitor/Pressure.h"
#include "monitor/Storage.h"

namespace stoker::monitor {

/// What a verdict needs to know of a run's settings and its place.
struct RunTraits {
    bool onGpu = false;
    Message whyGpuIsIdle = {}; ///< Set if the machine has one that this run does not use.
    bool isUnderWsl = false;
    StorageKind storage = StorageKind::Local; ///< Of the data.
    int threads = 1;
    qint64 batch = 1;
    qint64 usualSteps = 0; ///< The recipe's.

    bool hasFixedWorkers = false;
    bool hasDiskCache = true;
    bool hasFixedDiskLimit = false;
    bool couldUseGraph = false; ///< It is turned off.
    qint64 saveEverySteps = 0;
    double saveEveryMinutes = 0;
    qint64 validateEvery = 0;
    bool scoresSteer = false;
};

/// All that a verdict rests on.
struct Evidence {
    RunTraits run = {};
    Timings timings = {}; ///< Of at least one step.
    LoaderStatus loader = {};
    SystemSample system = {};
    HostPressure host = {};
    GpuPressure gpu = {};
    std::optional<double> ceiling = {}; ///< Steps a second on synthetic batches, on a quiet machine.

    /// Steps a second, with saving and validation.
    [[nodiscard]] double rate() const { return timings.steps / timings.total(); }
};

/// The share of the time from which something counts as holding training up.
inline constexpr double kNotableShare = 0.15;

[[nodiscard]] inline int percentOf(double part, double whole)
{
    return qRound(100 * part / whole);
}

} // namespace stoker::monitor
