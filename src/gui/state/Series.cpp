#include "gui/state/Series.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stoker::gui {
namespace {

constexpr qint64 kLeaf = 64;
constexpr qint64 kGroup = 8;
constexpr qint64 kPage = 256 * kLeaf;

Summary summaryOf(const float* values, qint64 size)
{
    float minimum = std::numeric_limits<float>::infinity();
    float maximum = -minimum;
    double sum = 0;
#pragma omp simd reduction(min : minimum) reduction(max : maximum) reduction(+ : sum)
    for (qint64 index = 0; index < size; ++index) {
        minimum = values[index] < minimum ? values[index] : minimum;
        maximum = values[index] > maximum ? values[index] : maximum;
        sum += values[index];
    }
    if (std::isfinite(sum))
        return {minimum, maximum, sum, size};
    Summary finite;
    for (const double value : std::span(values, size)) {
        if (std::isfinite(value))
            finite.add({value, value, value, 1});
    }
    return finite;
}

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
    const auto value = static_cast<float>(point.value);
    append(point.step, {&value, 1}, {&point.step, point.skipped ? 1U : 0U});
}

void Series::append(qint64 firstStep, std::span<const float> values, std::span<const qint64> skippedSteps)
{
    if (isEmpty() || firstStep != lastStep() + 1)
        m_runs.push_back({firstStep, m_size});
    for (std::span<const float> rest = values; !rest.empty();) {
        if (m_size % kPage == 0)
            m_pages.emplace_back().reserve(kPage);
        const qint64 count = std::min<qint64>(std::ssize(rest), kPage - m_size % kPage);
        m_pages.back().insert(m_pages.back().end(), rest.begin(), rest.begin() + count);
        m_size += count;
        rest = rest.subspan(count);
    }
    m_skippedSteps.insert(m_skippedSteps.end(), skippedSteps.begin(), skippedSteps.end());

    const auto faultsBefore = std::ssize(m_faultySteps);
    const bool areFinite = summaryOf(values.data(), std::ssize(values)).count == std::ssize(values);
    for (qint64 index = 0; !areFinite && index < std::ssize(values); ++index) {
        if (!std::isfinite(values[index]) && !std::ranges::binary_search(skippedSteps, firstStep + index))
            m_faultySteps.push_back(firstStep + index);
    }
    m_faultySteps.insert(m_faultySteps.end(), skippedSteps.begin(), skippedSteps.end());
    std::sort(m_faultySteps.begin() + faultsBefore, m_faultySteps.end());

    while ((m_levels.empty() ? 0 : std::ssize(m_levels.front())) < m_size / kLeaf)
        addLeaf();
}

std::optional<Series::Point> Series::at(qint64 step) const
{
    const qint64 index = indexOf(step);
    if (index == indexOf(step + 1))
        return std::nullopt;
    return Point{step, m_pages[index / kPage][index % kPage], std::ranges::binary_search(m_skippedSteps, step)};
}

Summary Series::summarise(qint64 first, qint64 last) const
{
    const qint64 firstIndex = indexOf(first);
    const qint64 endIndex = std::max(firstIndex, indexOf(last + 1));
    qint64 begin = (firstIndex + kLeaf - 1) / kLeaf;
    qint64 end = endIndex / kLeaf;
    Summary total = summariseValues(firstIndex, begin < end ? begin * kLeaf : endIndex);
    if (begin < end)
        total.add(summariseValues(end * kLeaf, endIndex));
    for (std::size_t level = 0; begin < end; ++level, begin /= kGroup, end /= kGroup) {
        while (begin < end && begin % kGroup != 0)
            total.add(m_levels[level][begin++]);
        while (begin < end && end % kGroup != 0)
            total.add(m_levels[level][--end]);
    }
    total.faults = std::max<qint64>(0, std::ranges::upper_bound(m_faultySteps, last)
                                           - std::ranges::lower_bound(m_faultySteps, first));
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

qint64 Series::indexOf(qint64 step) const
{
    const auto later = std::ranges::upper_bound(m_runs, step, {}, &Run::firstStep);
    if (later == m_runs.begin())
        return 0;
    const Run& run = *std::prev(later);
    return std::min(run.firstIndex + step - run.firstStep, later == m_runs.end() ? m_size : later->firstIndex);
}

Summary Series::summariseValues(qint64 begin, qint64 end) const
{
    Summary total;
    while (begin < end) {
        const std::vector<float>& page = m_pages[begin / kPage];
        const qint64 count = std::min(end - begin, kPage - begin % kPage);
        total.add(summaryOf(page.data() + begin % kPage, count));
        begin += count;
    }
    return total;
}

void Series::addLeaf()
{
    const qint64 leaves = m_levels.empty() ? 0 : std::ssize(m_levels.front());
    Summary node = summariseValues(leaves * kLeaf, (leaves + 1) * kLeaf);
    for (std::size_t level = 0;; ++level) {
        if (m_levels.size() == level)
            m_levels.emplace_back();
        std::vector<Summary>& nodes = m_levels[level];
        nodes.push_back(std::exchange(node, {}));
        if (std::ssize(nodes) % kGroup != 0)
            return;
        for (const Summary& member : std::span(nodes).last(kGroup))
            node.add(member);
    }
}

} // namespace stoker::gui
