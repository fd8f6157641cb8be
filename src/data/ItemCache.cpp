#include "data/ItemCache.h"

namespace stoker::data {

ItemCache::ItemCache(qint64 budgetBytes)
    : m_budget(budgetBytes)
{}

Tensors ItemCache::get(qint64 item, const std::function<Tensors()>& decode)
{
    std::unique_lock lock(m_mutex);
    if (const auto found = m_items.find(item); found != m_items.end()) {
        const std::shared_future<Tensors> decoded = found->second;
        lock.unlock();
        return decoded.get();
    }
    std::promise<Tensors> promise;
    m_items.emplace(item, promise.get_future().share());
    lock.unlock();

    Tensors decoded;
    try {
        decoded = decode();
    } catch (...) {
        promise.set_exception(std::current_exception());
        lock.lock();
        m_items.erase(item);
        throw;
    }
    promise.set_value(decoded);

    qint64 size = 0;
    for (const auto& [key, tensor] : decoded)
        size += static_cast<qint64>(tensor.nbytes());
    lock.lock();
    if (m_bytes + size <= m_budget)
        m_bytes += size;
    else
        m_items.erase(item);
    return decoded;
}

} // namespace stoker::data
