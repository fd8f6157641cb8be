#pragma once

#include "data/SampleMaker.h"

#include <memory>
#include <stop_token>
#include <thread>

namespace stoker::data {

struct LoaderOptions {
    qint64 firstSample = 0;
    int batchSize = 1;
    int workers = 1;
    int capacity = 8; ///< Batches made ahead, those in the making included.
};

/// Threads that keep a bounded queue of batches full. They share the work sample by sample, so that the first batch
/// comes as soon as it can, and what comes never depends on their number or timing.
class Loader {
public:
    Loader(std::shared_ptr<SampleMaker> maker, const LoaderOptions& options);
    /// A thread that hangs in a read is left behind after a while. It shares the ownership of all that it touches.
    ~Loader();
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;

    /// Waits for the next batch. Throws what making it threw, or Cancelled if it would have to wait after a stop.
    [[nodiscard]] Tensors next(const std::stop_token& stop);
    /// Thread-safe.
    [[nodiscard]] LoaderStatus status() const;

private:
    class Queue;

    std::shared_ptr<Queue> m_queue;
    std::vector<std::jthread> m_workers;
};

} // namespace stoker::data
