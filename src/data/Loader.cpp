#include "data/Loader.h"

#include "core/Error.h"
#include "core/Stopwatch.h"
#include "data/CpuShare.h"

#include <sched.h>

#include <condition_variable>
#include <deque>

namespace stoker::data {

class Loader::Queue {
public:
    Queue(std::shared_ptr<SampleMaker> maker, const LoaderOptions& options)
        : m_maker(std::move(maker))
        , m_options(options)
        , m_size(options.size)
    {}

    Tensors next(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        m_load.isIdle = false;
        m_load.fewestReady = std::min(m_load.fewestReady, readyCount());
        const auto isReady = [this] { return !m_slots.empty() && (m_slots.front().batch || m_slots.front().failure); };
        settleLoad();
        m_isAwaited = !isReady();
        const bool hasCome = m_ready.wait(lock, stop, isReady);
        settleLoad();
        m_isAwaited = false;
        if (!hasCome)
            throw Cancelled();

        Slot& slot = m_slots.front();
        if (!slot.batch)
            std::rethrow_exception(slot.failure);
        Tensors batch = std::move(*slot.batch);
        m_slots.pop_front();
        m_load.batchBytes = bytesOf(batch);
        if (m_size.capacity - readyCount() >= m_size.refill)
            m_room.notify_all();
        return batch;
    }

    void resize(const LoaderSize& size)
    {
        const std::scoped_lock lock(m_mutex);
        m_size = size;
        m_room.notify_all();
        m_bench.notify_all();
    }

    void setHeld(bool held)
    {
        std::unique_lock lock(m_mutex);
        m_isHeld = held;
        if (held)
            m_ready.wait_for(lock, std::chrono::seconds(1), [this] { return m_busy == 0; });
        else
            m_room.notify_all();
    }

    LoaderLoad takeLoad()
    {
        const std::scoped_lock lock(m_mutex);
        settleLoad();
        return std::exchange(m_load, {.fewestReady = readyCount(),
                                      .batchBytes = m_load.batchBytes,
                                      .isIdle = !m_isAwaited,
                                      .isCutWhole = m_load.isCutWhole});
    }

    LoaderStatus status() const
    {
        LoaderStatus status = m_maker->status();
        const std::scoped_lock lock(m_mutex);
        status.capacity = m_size.capacity;
        status.workers = m_size.workers;
        status.ready = std::min(readyCount(), m_size.capacity);
        return status;
    }

    void work(int number, const std::stop_token& stop)
    {
        // So that waking after a read does not interrupt a compute thread, which would stall its whole team.
        const sched_param none{};
        ::sched_setscheduler(0, SCHED_BATCH, &none);

        const int batchSize = m_options.batchSize;
        const auto isOnDuty = [&] { return number < m_size.workers; };
        const auto hasRoom = [&] {
            return !m_isHeld && (m_claimed % batchSize != 0 || std::ssize(m_slots) < m_size.capacity);
        };
        CpuShare cpus(number);
        std::unique_lock lock(m_mutex);
        while (m_bench.wait(lock, stop, isOnDuty) && m_room.wait(lock, stop, [&] { return hasRoom() || !isOnDuty(); })
               && !stop.stop_requested()) {
            if (!isOnDuty())
                continue;
            const bool beginsBatch = m_claimed % batchSize == 0;
            const bool takesAll = beginsBatch && m_maker->cutsBatches();
            m_load.isCutWhole = takesAll;
            if (beginsBatch)
                m_slots.push_back({std::vector<Tensors>(takesAll ? 0 : batchSize), batchSize});
            Slot& slot = m_slots.back();
            const qint64 sample = std::exchange(m_claimed, m_claimed + (takesAll ? batchSize : 1));
            // With no core idle, Linux wakes a burst's workers on the same one, and the others wait while they take
            // turns.
            const int shares = takesAll && m_size.refill > 1 && m_options.areCoresTaken ? m_size.workers : 1;
            settleLoad();
            ++m_busy;
            lock.unlock();
            cpus.divideInto(shares);
            fill(slot, sample, takesAll, stop);
            lock.lock();
            settleLoad();
            if (--m_busy == 0 && (m_isHeld || stop.stop_requested()))
                m_ready.notify_all();
        }
    }

    /// Whether every worker has ended its sample in time.
    bool awaitWorkers(std::chrono::seconds patience)
    {
        std::unique_lock lock(m_mutex);
        return m_ready.wait_for(lock, patience, [this] { return m_busy == 0; });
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

    /// Books the time since the last call. It precedes each change of who is busy or waiting.
    void settleLoad()
    {
        const double seconds = std::exchange(m_settled, {}).secondsUntil(m_settled);
        m_load.seconds += seconds;
        m_load.busySeconds += m_busy * seconds;
        m_load.waitSeconds += m_isAwaited ? seconds : 0;
    }

    void fill(Slot& slot, qint64 sample, bool takesAll, const std::stop_token& stop)
    {
        try {
            const qint64 number = m_options.firstSample + sample + sample / m_options.batchSize * m_options.gap;
            if (!takesAll) {
                slot.samples[sample % m_options.batchSize] = m_maker->make(number);
                if (const std::scoped_lock lock(m_mutex); --slot.missing > 0)
                    return;
            }
            Tensors batch = takesAll ? m_maker->cutBatch(number, m_options.batchSize, stop)
                                     : m_maker->dataset().collate(std::exchange(slot.samples, {}));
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
    std::condition_variable_any m_bench;
    std::condition_variable_any m_ready;
    // Guarded by m_mutex. A deque never moves its elements, so a worker can hold on to its slot.
    std::deque<Slot> m_slots;
    qint64 m_claimed = 0; ///< Samples that workers have taken on.
    LoaderSize m_size;
    int m_busy = 0;
    bool m_isHeld = false;
    bool m_isAwaited = false;
    LoaderLoad m_load;
    Stopwatch m_settled;
};

Loader::Loader(std::shared_ptr<SampleMaker> maker, const LoaderOptions& options)
    : m_queue(std::make_shared<Queue>(std::move(maker), options))
{
    resize(options.size);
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

void Loader::resize(const LoaderSize& size)
{
    const std::scoped_lock lock(m_workersMutex);
    m_queue->resize(size);
    for (auto number = static_cast<int>(m_workers.size()); number < size.workers; ++number)
        m_workers.emplace_back([queue = m_queue, number](const std::stop_token& stop) { queue->work(number, stop); });
}

void Loader::setHeld(bool held)
{
    m_queue->setHeld(held);
}

LoaderLoad Loader::takeLoad()
{
    return m_queue->takeLoad();
}

LoaderStatus Loader::status() const
{
    return m_queue->status();
}

} // namespace stoker::data
