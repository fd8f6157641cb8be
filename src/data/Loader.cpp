#include "data/Loader.h"

#include "core/Error.h"

#include <algorithm>

namespace stoker::data {

Loader::Loader(SampleMaker& maker, const LoaderOptions& options)
    : m_maker(maker)
    , m_options(options)
{
    for (int worker = 0; worker < options.workers; ++worker)
        m_workers.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

Loader::~Loader()
{
    for (std::jthread& worker : m_workers)
        worker.request_stop();
}

Tensors Loader::next(const std::stop_token& stop)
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
    if (std::ranges::count_if(m_slots, [](const Slot& other) { return other.batch.has_value(); })
        == m_options.capacity - 1)
        m_room.notify_one();
    else
        m_room.notify_all();
    return batch;
}

LoaderStatus Loader::status() const
{
    LoaderStatus status = m_maker.status();
    status.capacity = m_options.capacity;
    status.workers = m_options.workers;
    const std::scoped_lock lock(m_mutex);
    const auto firstUnready = std::ranges::find_if(m_slots, [](const Slot& slot) { return !slot.batch; });
    status.ready = static_cast<int>(firstUnready - m_slots.begin());
    return status;
}

void Loader::work(const std::stop_token& stop)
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
}

void Loader::fill(Slot& slot, qint64 sample)
{
    try {
        slot.samples[sample % m_options.batchSize] = m_maker.make(m_options.firstSample + sample);
        if (const std::scoped_lock lock(m_mutex); --slot.missing > 0)
            return;
        Tensors batch = m_maker.dataset().collate(std::exchange(slot.samples, {}));
        const std::scoped_lock lock(m_mutex);
        slot.batch = std::move(batch);
    } catch (...) {
        const std::scoped_lock lock(m_mutex);
        slot.failure = std::current_exception();
    }
    m_ready.notify_one();
}

} // namespace stoker::data
