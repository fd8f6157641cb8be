#include "data/ItemCache.h"

#include <malloc.h>
#include <sys/mman.h>

namespace stoker::data {
namespace {

/// The tensors' own records and the map's, which matter for a million small items.
constexpr qint64 kItemOverheadBytes = 1024;

/// Every row of a crop lies in another small page, whose address takes longer to look up than the row to copy. Only
/// whole huge pages are taken, so no memory is added. Linux before 6.1 refuses, which does no harm.
void moveToHugePages(const Tensors& item)
{
    constexpr int kCollapse = 25; // MADV_COLLAPSE, which glibc 2.36 lacks.
    constexpr std::size_t kHugePageBytes = 2 << 20;
    for (const auto& [key, tensor] : item) {
        void* first = tensor.data_ptr();
        if (std::size_t bytes = tensor.nbytes(); std::align(kHugePageBytes, kHugePageBytes, first, bytes))
            ::madvise(first, bytes / kHugePageBytes * kHugePageBytes, kCollapse);
    }
}

} // namespace

ItemCache::ItemCache(qint64 budgetBytes)
    : m_budget(budgetBytes)
{}

std::optional<Tensors> ItemCache::find(qint64 item) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_items.find(item);
    return found == m_items.end() ? std::nullopt : std::optional(found->second);
}

Tensors ItemCache::get(qint64 item, const std::function<Tensors()>& decode)
{
    std::unique_lock lock(m_mutex);
    if (const auto found = m_items.find(item); found != m_items.end())
        return found->second;
    if (const auto found = m_pending.find(item); found != m_pending.end()) {
        const std::shared_future<Tensors> decoded = found->second;
        lock.unlock();
        return decoded.get();
    }
    std::promise<Tensors> promise;
    m_pending.emplace(item, promise.get_future().share());
    lock.unlock();

    Tensors decoded;
    try {
        decoded = decode();
    } catch (...) {
        promise.set_exception(std::current_exception());
        lock.lock();
        m_pending.erase(item);
        throw;
    }
    promise.set_value(decoded);
    if (hasRoomFor(bytesOf(decoded)))
        moveToHugePages(decoded);

    lock.lock();
    m_pending.erase(item);
    if (const qint64 size = bytesOf(decoded) + kItemOverheadBytes; m_bytes + size <= m_budget) {
        m_bytes += size;
        m_items.emplace(item, decoded);
    }
    return decoded;
}

bool ItemCache::hasRoomFor(qint64 bytes) const
{
    const std::scoped_lock lock(m_mutex);
    return m_bytes + bytes + kItemOverheadBytes <= m_budget;
}

std::vector<qint64> ItemCache::setBudget(qint64 budgetBytes)
{
    std::vector<qint64> evicted;
    std::unique_lock lock(m_mutex);
    m_budget = budgetBytes;
    while (m_bytes > m_budget && !m_items.empty()) {
        const auto entry = m_items.extract(m_items.begin());
        m_bytes -= bytesOf(entry.mapped()) + kItemOverheadBytes;
        evicted.push_back(entry.key());
    }
    lock.unlock();
    if (!evicted.empty())
        ::malloc_trim(0);
    return evicted;
}

std::unordered_map<qint64, Tensors> ItemCache::take()
{
    const std::scoped_lock lock(m_mutex);
    m_bytes = 0;
    return std::exchange(m_items, {});
}

void ItemCache::put(qint64 item, Tensors decoded)
{
    const qint64 size = bytesOf(decoded) + kItemOverheadBytes;
    const std::scoped_lock lock(m_mutex);
    m_bytes += m_items.emplace(item, std::move(decoded)).second ? size : 0;
}

qint64 ItemCache::bytes() const
{
    const std::scoped_lock lock(m_mutex);
    return m_bytes;
}

} // namespace stoker::data
