#include "gui/state/Series.h"

#include <algorithm>
#include <cmath>

namespace stoker::gui {
namespace {

constexpr std::size_t kGroup = 8;

} // namespace

void Summary::add(const Summary& other)
{
    minimum = std::min(minimum, other.minimum);
    maximum = std::max(maximum, other.maximum);
    sum += other.sum;
    count += other.count;
    faults += other.faults;
}

double Summary::mean() const
{
    return count > 0 ? sum / static_cast<double>(count) : std::numeric_limits<double>::quiet_NaN();
}

void Series::append(const Point& point)
{
    m_points.push_back(point);
    std::size_t size = m_points.size();
    for (std::size_t level = 0; size % kGroup == 0; ++level, size /= kGroup) {
        Summary group;
        for (std::size_t index = size - kGroup; index < size; ++index)
            group.add(node(level, index));
        if (m_levels.size() == level)
            m_levels.emplace_back();
        m_levels[level].push_back(group);
    }
}

std::optional<Series::Point> Series::at(qint64 step) const
{
    const std::size_t index = indexOf(step);
    if (index == m_points.size() || m_points[index].step != step)
        return std::nullopt;
    return m_points[index];
}

Summary Series::summarise(qint64 first, qint64 last) const
{
    Summary total;
    std::size_t begin = indexOf(first);
    std::size_t end = indexOf(last + 1);
    for (std::size_t level = 0; begin < end; ++level, begin /= kGroup, end /= kGroup) {
        while (begin < end && begin % kGroup != 0)
            total.add(node(level, begin++));
        while (begin < end && end % kGroup != 0)
            total.add(node(level, --end));
    }
    return total;
}

std::vector<Column> Series::thin(qint64 first, qint64 last, int maxColumns) const
{
    // Columns start at multiples of their width, so they keep their steps while the series grows or the view pans.
    const qint64 width = std::max<qint64>(1, (last - first) / std::max(1, maxColumns) + 1);
    std::vector<Column> columns;
    const qint64 end = std::min(last, lastStep());
    for (qint64 start = std::max(first, firstStep()) / width * width; start <= end; start += width) {
        Column column{.first = std::max(start, firstStep()), .last = std::min(start + width - 1, lastStep())};
        column.summary = summarise(column.first, column.last);
        if (column.summary.count + column.summary.faults > 0)
            columns.push_back(column);
    }
    return columns;
}

std::size_t Series::indexOf(qint64 step) const
{
    // Steps nearly always follow one another, which spares the search.
    const auto guess = static_cast<std::size_t>(step - firstStep());
    if (guess < m_points.size() && m_points[guess].step == step)
        return guess;
    return static_cast<std::size_t>(std::ranges::lower_bound(m_points, step, {}, &Point::step) - m_points.begin());
}

Summary Series::node(std::size_t level, std::size_t index) const
{
    if (level > 0)
        return m_levels[level - 1][index];
    const Point& point = m_points[index];
    if (!std::isfinite(point.value))
        return {.faults = 1};
    return {point.value, point.value, point.value, 1, point.skipped ? 1 : 0};
}

} // namespace stoker::gui
