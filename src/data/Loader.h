#pragma once

#include "data/SampleMaker.h"

#include <memory>
#include <stop_token>
#include <thread>

namespace stoker::data {

struct LoaderSize {
    int workers = 1;
    int capacity = 8; ///< Batches made ahead, those in the making included.
    int refill = 1;   ///< Workers sleep until there is room for so many.

    bool operator==(const LoaderSize&) const = default;
};

struct LoaderOptions {
    qint64 firstSample = 0;
    int batchSize = 1;
    LoaderSize size = {};
    qint64 gap = 0;             ///< Samples between two batches, which other processes take.
    bool areCoresTaken = false; ///< Threads that compute keep every one busy.
};

/// What a loader has seen since it was last asked.
struct LoaderLoad {
    double seconds = 0;
    double waitSeconds = 0;  ///< Of its consumer.
    double busySeconds = 0;  ///< Of all its workers.
    int fewestReady = 0;     ///< When a batch was asked for.
    qint64 batchBytes = 0;   ///< Of the last one.
    bool isIdle = false;     ///< No batch was asked for, as in a pause or a validation.
    bool isCutWhole = false; ///< The last batch was one worker's alone.
};

/// Threads that keep a bounded queue of batches full. They share the work sample by sample, so that the first batch
/// comes as soon as it can; only a batch that is merely cut from the caches is one thread's. What comes never depends
/// on their number or timing.
class Loader {
public:
    Loader(std::shared_ptr<SampleMaker> maker, const LoaderOptions& options);
    /// A thread that hangs in a read is left behind after a while. It shares the ownership of all that it touches.
    ~Loader();
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;

    /// Waits for the next batch. Throws what making it threw, or Cancelled if it would have to wait after a stop.
    [[nodiscard]] Tensors next(const std::stop_token& stop);
    // The rest is thread-safe.
    void resize(const LoaderSize& size);
    /// While held, workers begin no sample. It waits a moment for those that are in the making.
    void setHeld(bool held);
    [[nodiscard]] LoaderLoad takeLoad();
    [[nodiscard]] LoaderStatus status() const;

private:
    class Queue;

    std::shared_ptr<Queue> m_queue;
    std::mutex m_workersMutex;
    std::vector<std::jthread> m_workers; ///< Those beyond the present size sleep.
};

} // namespace stoker::data
