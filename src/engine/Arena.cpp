#include "engine/Arena.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace stoker::engine {
namespace {

/// A multiple of any size of page.
constexpr std::size_t kArenaGrain = std::size_t{2} << 20;

std::size_t upToGrain(std::size_t bytes)
{
    return (bytes + kArenaGrain - 1) / kArenaGrain * kArenaGrain;
}

/// Addresses cost nothing, unless `ulimit -v` counts them.
std::size_t addressesToReserve()
{
    rlimit limit = {};
    if (::getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY)
        return 0;
    return upToGrain(static_cast<std::size_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE)));
}

} // namespace

Arena::Arena()
    : m_reserved(addressesToReserve())
{
    void* start = ::mmap(nullptr, m_reserved, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) {
        m_reserved = 0;
        return;
    }
    m_start = static_cast<std::byte*>(start);
    ::madvise(m_start, m_reserved, MADV_HUGEPAGE);
}

Arena::~Arena()
{
    if (m_start)
        ::munmap(m_start, m_reserved);
}

void* Arena::take(std::size_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    // Gaps that are too small wrap around to the far end.
    const auto tightest = std::ranges::min_element(m_gaps, {}, [&](const auto& gap) { return gap.second - bytes; });
    if (tightest != m_gaps.end() && tightest->second >= bytes) {
        const auto [offset, size] = *tightest;
        m_gaps.erase(tightest);
        if (size > bytes)
            m_gaps.emplace(offset + bytes, size - bytes);
        return m_start + offset;
    }
    if (bytes > m_reserved - m_end)
        return nullptr;
    if (const std::size_t needed = upToGrain(m_end + bytes); needed > m_mapped) {
        if (::mprotect(m_start + m_mapped, needed - m_mapped, PROT_READ | PROT_WRITE) != 0)
            return nullptr;
        m_mapped = needed;
    }
    m_end += bytes;
    m_extent = std::max(m_extent, m_end);
    return m_start + m_end - bytes;
}

void Arena::giveBack(void* block, std::size_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    auto gap = m_gaps.emplace(static_cast<std::byte*>(block) - m_start, bytes).first;
    if (const auto next = m_gaps.extract(gap->first + bytes))
        gap->second += next.mapped();
    if (gap != m_gaps.begin() && std::prev(gap)->first + std::prev(gap)->second == gap->first) {
        std::prev(gap)->second += gap->second;
        gap = std::prev(m_gaps.erase(gap));
    }
    if (gap->first + gap->second == m_end) {
        m_end = gap->first;
        m_gaps.erase(gap);
    }
}

std::size_t Arena::extent() const
{
    const std::scoped_lock lock(m_mutex);
    return m_extent;
}

void Arena::trim()
{
    const std::scoped_lock lock(m_mutex);
    unmapFrom(m_extent);
    m_extent = m_end;
}

void Arena::discardIdle()
{
    const std::scoped_lock lock(m_mutex);
    unmapFrom(m_end);
    for (const auto& [offset, size] : m_gaps) {
        const std::size_t last = (offset + size) / kArenaGrain * kArenaGrain;
        if (const std::size_t first = upToGrain(offset); first < last)
            ::madvise(m_start + first, last - first, MADV_DONTNEED);
    }
}

void Arena::unmapFrom(std::size_t offset)
{
    if (const std::size_t kept = upToGrain(offset); kept < m_mapped) {
        ::madvise(m_start + kept, m_mapped - kept, MADV_DONTNEED);
        ::mprotect(m_start + kept, m_mapped - kept, PROT_NONE);
        m_mapped = kept;
    }
}

} // namespace stoker::engine
