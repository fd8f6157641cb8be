#pragma once

#include <QtGlobal>

#include <cstddef>
#include <map>
#include <mutex>

namespace stoker::engine {

/// One stretch of addresses, from which blocks of any size are cut. Free neighbours join, and keep their pages.
/// Thread-safe. Sizes must be multiples of the alignment that the blocks are to have.
class Arena {
public:
    Arena();
    ~Arena();
    Q_DISABLE_COPY_MOVE(Arena)

    /// Null if the system has no room. No page is touched.
    [[nodiscard]] void* take(std::size_t bytes);
    void giveBack(void* block, std::size_t bytes);

    /// From its start to the farthest block since the last trim.
    [[nodiscard]] std::size_t extent() const;
    /// Returns to the system what lies beyond extent(), and begins to measure that anew.
    void trim();
    /// Returns to the system every page that no block uses.
    void discardIdle();

private:
    void unmapFrom(std::size_t offset);

    std::size_t m_reserved;
    std::byte* m_start = nullptr;
    mutable std::mutex m_mutex;
    std::map<std::size_t, std::size_t> m_gaps; ///< Their sizes by their offsets, all before m_end.
    std::size_t m_end = 0;                     ///< Of the last block.
    std::size_t m_extent = 0;
    std::size_t m_mapped = 0;
};

} // namespace stoker::engine
