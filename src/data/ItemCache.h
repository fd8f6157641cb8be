#pragma once

#include "data/Dataset.h"

#include <atomic>
#include <functional>
#include <future>
#include <mutex>
#include <unordered_map>

namespace stoker::data {

/// Decoded items within a budget of memory. It fills once and never evicts, since under shuffling the item used last
/// is the one needed least. Thread-safe.
class ItemCache {
public:
    explicit ItemCache(qint64 budgetBytes);

    /// The cached item, or else the result of `decode`. Threads that want an item at the same time share one call,
    /// and its exception; a failure is not remembered.
    [[nodiscard]] Tensors get(qint64 item, const std::function<Tensors()>& decode);
    [[nodiscard]] qint64 bytes() const { return m_bytes; }

private:
    const qint64 m_budget;
    std::atomic<qint64> m_bytes = 0;
    std::mutex m_mutex;
    std::unordered_map<qint64, std::shared_future<Tensors>> m_items;
};

} // namespace stoker::data
