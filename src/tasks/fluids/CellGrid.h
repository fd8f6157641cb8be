#pragma once

#include "core/Point.h"

#include <cstdint>
#include <span>

namespace stoker::fluids {

/// A cell's key is its scene, x, y and z, in so many bits each.
inline constexpr int kCellBits = 16;
/// Points beyond so many cells from the origin share the outermost.
inline constexpr float kFarthestCell = 32'000;
inline constexpr int64_t kMiddleCell = int64_t{1} << (kCellBits - 1);

/// Points of several scenes, hashed by cubic cells. Making it and finding a point's neighbours take constant time for
/// each point. Points that are not finite have no neighbours, and are none.
class CellGrid {
public:
    /// `scenes` follows `points`, or is empty for a single scene.
    CellGrid(std::span<const Point> points, std::span<const int64_t> scenes, float reach);

    /// Calls `visit(index, offset)` for each point of the scene within reach of `place`, always in the same order.
    template <typename Visit>
    void forEachNear(Point place, int64_t scene, Visit visit) const
    {
        if (!place.isFinite())
            return;
        const int64_t middle = keyOf(place, scene);
        for (int64_t cell = 0; cell < 27; ++cell) {
            const int64_t key =
                middle + ((cell / 9 - 1) << (2 * kCellBits)) + ((cell / 3 % 3 - 1) << kCellBits) + cell % 3 - 1;
            const std::size_t bucket = bucketOf(key);
            for (std::size_t index = m_starts[bucket]; index < m_starts[bucket + 1]; ++index) {
                const Entry& entry = m_entries[index];
                if (const Point offset = entry.place - place;
                    offset.dot(offset) <= m_reach * m_reach && entry.key == key)
                    visit(entry.index, offset);
            }
        }
    }

private:
    struct Entry {
        Point place;
        int32_t index = 0;
        int64_t key = 0;
    };

    [[nodiscard]] int64_t keyOf(Point place, int64_t scene) const;
    /// Cells that follow each other along z do so in memory too.
    [[nodiscard]] std::size_t bucketOf(int64_t key) const
    {
        const auto bits = static_cast<uint64_t>(key);
        return (((bits >> kCellBits) * 0x9e3779b97f4a7c15 >> 36) + bits) & (m_starts.size() - 2);
    }

    float m_reach;
    std::vector<uint32_t> m_starts; ///< One more than a power of two.
    std::vector<Entry> m_entries;
};

} // namespace stoker::fluids
