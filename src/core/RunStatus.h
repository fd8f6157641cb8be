#pragma once

#include "core/Message.h"

#include <optional>

namespace stoker {

/// A figure that was measured, or the reason why it could not be.
struct Reading {
    std::optional<double> value = {};
    Message whyUnavailable = {};
};

/// The machine's load at one moment.
struct SystemSample {
    Reading cpuPercent = {}; ///< This process's share of the cores that it may use.
    double cores = 0;
    std::optional<qint64> memoryUsed = {}; ///< Resident bytes of this process.
    std::optional<qint64> memoryLimit = {};
    Reading gpuPercent = {}; ///< Of the card in use.
    std::optional<qint64> gpuMemoryUsed = {};
    std::optional<qint64> gpuMemoryTotal = {};
    std::optional<double> gpuCelsius = {};
    std::optional<double> gpuWatts = {};
};

/// The data loader at one moment. Times are totals over its threads since it started.
struct LoaderStatus {
    int ready = 0;    ///< Batches waiting in the queue.
    int capacity = 0; ///< 0 while there is no loader.
    int workers = 0;
    bool cacheEnabled = true;
    qint64 cachedBytes = 0;
    double readSeconds = 0;
    double decodeSeconds = 0;
    double augmentSeconds = 0;
};

/// Where the training thread's time went, in seconds.
struct TimeSplit {
    double waiting = 0; ///< For data.
    double compute = 0;
    double saving = 0;
    double validation = 0; ///< Previews included.

    [[nodiscard]] double total() const { return waiting + compute + saving + validation; }
};

enum class Bottleneck { Disk, Decode, Augment, Compute, Saving, Validation };

/// What limits the speed of a run, in plain words.
struct Verdict {
    Bottleneck bottleneck = Bottleneck::Compute; ///< Compute means that nothing is wrong.
    Message headline = {};
    Message advice = {};
    TimeSplit split = {}; ///< Over the recent past.
};

enum class Phase { Preparing, ReadingData, Training, Validating, Saving, Paused, Released };

enum class Obstacle {
    RunDisk,  ///< The run's folder cannot be written. It is paused, and could go on in another.
    DataDisk, ///< The data cannot be read. The run is paused.
    Stall     ///< Something takes far longer than usual.
};

/// Why a run stands still though nobody paused it.
struct Alert {
    Obstacle obstacle = Obstacle::Stall;
    Message message = {};
};

/// What the owner of a run publishes about it, several times a second.
struct RunStatus {
    Phase phase = Phase::Preparing;
    qint64 phaseDone = 0;
    qint64 phaseTotal = 0; ///< 0 if the phase has no measure.
    qint64 step = 0;
    qint64 steps = 0;        ///< 0 if only time limits the run.
    double fractionDone = 0; ///< Of the steps or the hours, whichever ends the run first.
    double passes = 0;       ///< Over the training set, so far.
    std::optional<double> loss = {};
    std::optional<double> batchesPerSecond = {};
    std::optional<double> samplesPerSecond = {};
    std::optional<double> secondsLeft = {};
    SystemSample system = {};
    LoaderStatus loader = {};
    std::optional<Verdict> verdict = {};
    std::optional<Alert> alert = {};

    [[nodiscard]] bool isPaused() const { return phase == Phase::Paused || phase == Phase::Released; }
};

/// The name in JSON and files, such as "decode".
[[nodiscard]] QString toKey(Bottleneck bottleneck);
/// "Reading data 40%", "Training", "Validating 3 of 5".
[[nodiscard]] Message describePhase(const RunStatus& status);

} // namespace stoker
