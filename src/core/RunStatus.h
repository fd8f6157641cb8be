#pragma once

#include "core/Finding.h"
#include "core/Message.h"

#include <array>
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

/// What a loader's threads have done, in sums.
struct LoaderWork {
    double readSeconds = 0; ///< Of the data's files, and to and from the cache on disk.
    double decodeSeconds = 0;
    double augmentSeconds = 0;
    double cpuSeconds = 0;
    double readBytes = 0;
    double samples = 0;
    double misses = 0; ///< Items that had to be decoded.
    double newlyCached = 0;
    double storeSeconds = 0; ///< The part of readSeconds that filled the cache on disk.

    [[nodiscard]] double seconds() const { return readSeconds + decodeSeconds + augmentSeconds; }
    LoaderWork& operator+=(const LoaderWork& other);
    [[nodiscard]] LoaderWork operator-(const LoaderWork& other) const;
};

struct CacheStatus {
    bool isOn = true;
    qint64 memoryBytes = 0;
    qint64 diskBytes = 0;
    qint64 deviceBytes = 0; ///< Not 0 once the set stays on the GPU.
    qint64 items = 0;
    qint64 setItems = 0;
    qint64 setBytes = 0; ///< Once decoded, judging by the items so far.
    qint64 largestItemBytes = 0;
    Message diskRefusal = {}; ///< Why an item last found no room on disk.
    bool isDiskFull = false;  ///< That was for the limit of size.

    [[nodiscard]] bool isComplete() const { return setItems > 0 && items >= setItems; }
};

/// The data loader at one moment.
struct LoaderStatus {
    int ready = 0;    ///< Batches waiting in the queue.
    int capacity = 0; ///< 0 while there is no loader.
    int workers = 0;
    CacheStatus cache = {};
    LoaderWork work = {}; ///< Since the run was opened.
    // Over the last few seconds.
    std::optional<double> hitRate = {};
    std::optional<double> readBytesPerSecond = {};
};

/// Where the training thread's time went, in seconds.
struct TimeSplit {
    // Lost to the making of data: waiting for it or, on the CPU, sharing the cores with it.
    double disk = 0;
    double decode = 0;
    double augment = 0;

    double transfer = 0;
    double compute = 0;
    double launch = 0;        ///< The GPU waits for the host to hand it work.
    double communication = 0; ///< Exchanging gradients with other processes, and waiting for them.
    double saving = 0;
    double validation = 0; ///< Previews included.

    [[nodiscard]] double data() const { return disk + decode + augment; }
    [[nodiscard]] double total() const
    {
        return data() + transfer + compute + launch + communication + saving + validation;
    }
};

enum class Bottleneck {
    Disk,
    Decode,
    Augment,
    Transfer,
    Compute,
    Launch,
    Communication,
    Straggler,
    Saving,
    Validation,
    Memory,
    Contention
};

/// Each part of a split, by what it would be called as the bottleneck.
inline constexpr auto kSplitParts = std::to_array<std::pair<Bottleneck, double TimeSplit::*>>({
    {Bottleneck::Disk, &TimeSplit::disk},
    {Bottleneck::Decode, &TimeSplit::decode},
    {Bottleneck::Augment, &TimeSplit::augment},
    {Bottleneck::Transfer, &TimeSplit::transfer},
    {Bottleneck::Compute, &TimeSplit::compute},
    {Bottleneck::Launch, &TimeSplit::launch},
    {Bottleneck::Communication, &TimeSplit::communication},
    {Bottleneck::Saving, &TimeSplit::saving},
    {Bottleneck::Validation, &TimeSplit::validation},
});

/// What limits the speed of a run, in plain words.
struct Verdict {
    Bottleneck bottleneck = Bottleneck::Compute;
    bool isHealthy = false;
    Message headline = {};                   ///< The cause, with its evidence.
    Message advice = {};                     ///< What to do, with the gain to expect.
    std::optional<double> expectedRate = {}; ///< Batches/s if that is done.
    std::optional<Fix> fix = {};
    TimeSplit split = {}; ///< Over the recent past.

    std::optional<double> ceiling = {}; ///< This device's batches/s on synthetic batches.
    Message comparison = {};            ///< Whether the speed is normal.
    Message outcome = {};               ///< What the last change of settings did to it.
    std::optional<double> speedUp = {}; ///< Of several devices over one, in samples/s.
};

struct BatchTrial {
    qint64 batch = 0;
    std::optional<double> samplesPerSecond = {}; ///< Absent if it does not fit in memory.
    qint64 memoryBytes = 0;                      ///< What a step needs beyond the model.
};

/// A search for the best batch size, as far as it has come.
struct BatchSurvey {
    qint64 beganAtMs = 0;                ///< Unix time, which tells one from the next.
    std::vector<BatchTrial> trials = {}; ///< By rising size.
    bool hasEnded = false;
    Message failure = {};

    /// The smallest size that comes within 5% of the most samples/s.
    [[nodiscard]] std::optional<BatchTrial> best() const;
};

/// One of the processes that train a run together.
struct MemberStatus {
    QString host = {};
    std::optional<int> gpu = {}; ///< Its number on that host. Absent on the CPU.
    SystemSample system = {};
    // For each recent step. Neither includes a wait for the other processes.
    std::optional<double> computeSeconds = {};
    double waitSeconds = 0; ///< For data.
};

enum class Phase { Preparing, ReadingData, Training, Validating, Saving, Measuring, Paused, Released };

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
    std::optional<double> fewestSecondsLeft = {}; ///< If scores may end the run sooner.
    SystemSample system = {};
    LoaderStatus loader = {};
    std::optional<Verdict> verdict = {};
    std::optional<Alert> alert = {};
    std::optional<BatchSurvey> batchSurvey = {};
    std::vector<MemberStatus> members = {}; ///< By rank. Empty for a run of one process.

    [[nodiscard]] bool isPaused() const { return phase == Phase::Paused || phase == Phase::Released; }
};

/// The name in JSON and files, such as "decode".
[[nodiscard]] QString toKey(Bottleneck bottleneck);
/// "Reading data 40%", "Training", "Validating 3 of 5".
[[nodiscard]] Message describePhase(const RunStatus& status);

/// "21 min left", or "at most 21 min left, at least 3 min" if the run may stop early. Empty while it is not known.
[[nodiscard]] Message describeTimeLeft(const RunStatus& status);

/// "1.2 GB in memory, 8.0 GB on disk".
[[nodiscard]] Message describe(const CacheStatus& cache);

/// "GPU 1" or "CPU process 1", with its host if the members have several.
[[nodiscard]] Message describeMember(const std::vector<MemberStatus>& members, std::size_t rank);

} // namespace stoker
