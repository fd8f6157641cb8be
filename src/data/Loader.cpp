#include "data/Loader.h"

#include "core/Error.h"

#include <condition_variable>
#include <deque>

namespace stoker::data {

class Loader::Queue {
public:
    Queue(std::shared_ptr<SampleMaker> maker, const LoaderOptions& options)
        : m_maker(std::move(maker))
        , m_options(options)
        , m_working(options.workers)
    {}

    Tensors next(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        const auto isReady = [this] { return !m_slots.empty() && (m_slots.front().batch || m_slots.front().failure); };
        if (!m_ready.wait(lock, stop, isReady))
            throw Cancelled();
        Slot& slot = m_slots.front();
        if (!slot.batch)
            std::rethrow_exception(slot.failure);
        Tensors batch = std::move(*slot.batch);
        m_slots.pop_front();
        // One worker refills a queue that is keeping up. Waking more would only interrupt the compute threads.
        if (readyCount() == m_options.capacity - 1)
            m_room.notify_one();
        else
            m_room.notify_all();
        return batch;
    }

    LoaderStatus status() const
    {
        LoaderStatus status = m_maker->status();
        status.capacity = m_options.capacity;
        status.workers = m_options.workers;
        const std::scoped_lock lock(m_mutex);
        status.ready = readyCount();
        return status;
    }

    void work(const std::stop_token& stop)
    {
        const int batchSize = m_options.batchSize;
        const auto hasRoom = [&] { return m_claimed % batchSize != 0 || std::ssize(m_slots) < m_options.capacity; };
        std::unique_lock lock(m_mutex);
        while (m_room.wait(lock, stop, hasRoom) && !stop.stop_requested()) {
            if (m_claimed % batchSize == 0)
                m_slots.push_back({std::vector<Tensors>(batchSize), batchSize});
            Slot& slot = m_slots.back();
            const qint64 sample = m_claimed++;
            lock.unlock();
            fill(slot, sample);
            lock.lock();
        }
        --m_working;
        m_ready.notify_all();
    }

    /// Whether every worker has left in time.
    bool awaitWorkers(std::chrono::seconds patience)
    {
        std::unique_lock lock(m_mutex);
        return m_ready.wait_for(lock, patience, [this] { return m_working == 0; });
    }

private:
    struct Slot {
        std::vector<Tensors> samples;
        int missing = 0;
        std::optional<Tensors> batch = {};
        std::exception_ptr failure = {};
    };

    [[nodiscard]] int readyCount() const
    {
        return static_cast<int>(std::ranges::find_if(m_slots, [](const Slot& slot) { return !slot.batch; })
                                - m_slots.begin());
    }

    void fill(Slot& slot, qint64 sample)
    {
        try {
            slot.samples[sample % m_options.batchSize] = m_maker->make(m_options.firstSample + sample);
            if (const std::scoped_lock lock(m_mutex); --slot.missing > 0)
                return;
            Tensors batch = m_maker->dataset().collate(std::exchange(slot.samples, {}));
            const std::scoped_lock lock(m_mutex);
            slot.batch = std::move(batch);
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            slot.failure = std::current_exception();
        }
        m_ready.notify_all();
    }

    const std::shared_ptr<SampleMaker> m_maker;
    const LoaderOptions m_options;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_room;
    std::condition_variable_any m_ready;
    // Guarded by m_mutex. A deque never moves its elements, so a worker can hold on to its slot.
    std::deque<Slot> m_slots;
    qint64 m_claimed = 0; ///< Samples that workers have taken on.
    int m_working;
};

Loader::Loader(std::shared_ptr<SampleMaker> maker, const LoaderOptions& options)
    : m_queue(std::make_shared<Queue>(std::move(maker), options))
{
    for (int worker = 0; worker < options.workers; ++worker)
        m_workers.emplace_back([queue = m_queue](const std::stop_token& stop) { queue->work(stop); });
}

Loader::~Loader()
{
    for (std::jthread& worker : m_workers)
        worker.request_stop();
    if (!m_queue->awaitWorkers(std::chrono::seconds(3)))
        std::ranges::for_each(m_workers, &std::jthread::detach);
}

Tensors Loader::next(const std::stop_token& stop)
{
    return m_queue->next(stop);
}

LoaderStatus Loader::status() const
{
    return m_queue->status();
}

} // namespace stoker::data
