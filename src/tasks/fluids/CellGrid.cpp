#include "tasks/fluids/CellGrid.h"

#include <bit>
#include <numeric>

namespace stoker::fluids {

CellGrid::CellGrid(std::span<const Point> points, std::span<const int64_t> scenes, float reach)
    : m_reach(reach)
    , m_starts(std::bit_ceil(points.size() + 1) + 1)
{
    std::vector<Entry> unsorted;
    unsorted.reserve(points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (!points[index].isFinite())
            continue;
        unsorted.push_back(
            {points[index], static_cast<int32_t>(index), keyOf(points[index], scenes.empty() ? 0 : scenes[index])});
        ++m_starts[bucketOf(unsorted.back().key)];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(unsorted.size());
    for (auto entry = unsorted.rbegin(); entry != unsorted.rend(); ++entry)
        m_entries[--m_starts[bucketOf(entry->key)]] = *entry;
}

int64_t CellGrid::keyOf(Point place, int64_t scene) const
{
    int64_t key = scene;
    for (const float along : {place.x, place.y, place.z})
        key = (key << kCellBits) + kMiddleCell
              + static_cast<int64_t>(std::floor(std::clamp(along / m_reach, -kFarthestCell, kFarthestCell)));
    return key;
}

} // namespace stoker::fluids
