#pragma once

#include "data/Cut.h"

#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace stoker::data {

/// Decoded items within a budget of memory. It fills once and evicts only if the budget shrinks, since under shuffling
/// the item used last is the one needed least. Thread-safe.
class ItemCache {
public:
    explicit ItemCache(qint64 budgetBytes);

    [[nodiscard]] std::optional<Tensors> find(qint64 item) const;
    /// The cached item, or else the result of `decode`. Threads that want an item at the same time share one call,
    /// and its exception; a failure is not remembered.
    [[nodiscard]] Tensors get(qint64 item, const std::function<Tensors()>& decode);

    /// For an item whose tensors hold that much.
    [[nodiscard]] bool hasRoomFor(qint64 bytes) const;
    /// Returns the items that had to go.
    std::vector<qint64> setBudget(qint64 budgetBytes);

    /// Empties it.
    [[nodiscard]] std::unordered_map<qint64, Tensors> take();
    /// Whatever the budget, until that is next set.
    void put(qint64 item, Tensors decoded);

    /// With what it takes to keep track of the items.
    [[nodiscard]] qint64 bytes() const;

private:
    mutable std::mutex m_mutex;
    qint64 m_budget;
    qint64 m_bytes = 0;
    std::unordered_map<qint64, Tensors> m_items;
    std::unordered_map<qint64, std::shared_future<Tensors>> m_pending;
};

} // namespace stoker::data
