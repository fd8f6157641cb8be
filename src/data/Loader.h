#pragma once

#include "data/SampleMaker.h"

#include <condition_variable>
#include <deque>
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
    Loader(SampleMaker& maker, const LoaderOptions& options);
    ~Loader();

    /// Waits for the next batch. Throws what making it threw, or Cancelled if it would have to wait after a stop.
    [[nodiscard]] Tensors next(const std::stop_token& stop);
    /// Thread-safe.
    [[nodiscard]] LoaderStatus status() const;

private:
    struct Slot {
        std::vector<Tensors> samples;
        int missing = 0;
        std::optional<Tensors> batch = {};
        std::exception_ptr failure = {};
    };

    void work(const std::stop_token& stop);
    void fill(Slot& slot, qint64 sample);

    SampleMaker& m_maker;
    const LoaderOptions m_options;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_room;
    std::condition_variable_any m_ready;
    // Guarded by m_mutex. A deque never moves its elements, so a worker can hold on to its slot.
    std::deque<Slot> m_slots;
    qint64 m_claimed = 0; ///< Samples that workers have taken on.
    std::vector<std::jthread> m_workers;
};

} // namespace stoker::data
