#include "tasks/pose/Anchors.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace stoker::pose {

Anchors::Anchors(int side, int levels)
{
    constexpr std::array kRatios{1.0, 0.5, 2.0};
    for (int stride = 8; std::ssize(m_levels) < levels; stride *= 2) {
        Level level{m_count, side / stride, 1.0 * stride};
        for (int shape = 0; shape < kPerCell; ++shape) {
            const int scale = shape / 3;
            const double length = 4 * stride * std::exp2(scale / 3.0);
            const double root = std::sqrt(kRatios.at(shape % 3));
            level.sizes.at(shape) = {length / root, length * root};
        }
        m_count += qint64{kPerCell} * level.cells * level.cells;
        m_levels.push_back(level);
    }
}

Anchor Anchors::at(qint64 index) const
{
    const Level& level = *std::prev(std::ranges::upper_bound(m_levels, index, {}, &Level::first));
    const auto [cell, shape] = std::div(static_cast<int>(index - level.first), kPerCell);
    const auto [row, column] = std::div(cell, level.cells);
    return {cv::Point2d(column + 0.5, row + 0.5) * level.stride, level.sizes.at(shape), level.stride};
}

template <typename Visit>
void Anchors::forEachTouching(const cv::Rect2d& box, Visit visit) const
{
    for (const Level& level : m_levels) {
        const auto cellAt = [&](double place) { return std::clamp(cvFloor(place / level.stride), 0, level.cells - 1); };
        for (int shape = 0; shape < kPerCell; ++shape) {
            const cv::Size2d size = level.sizes.at(shape);
            const int lastRow = cellAt(box.br().y + size.height / 2);
            const int lastColumn = cellAt(box.br().x + size.width / 2);
            for (int row = cellAt(box.y - size.height / 2); row <= lastRow; ++row) {
                for (int column = cellAt(box.x - size.width / 2); column <= lastColumn; ++column)
                    visit(level.first + (qint64{row} * level.cells + column) * kPerCell + shape,
                          Anchor{cv::Point2d(column + 0.5, row + 0.5) * level.stride, size});
            }
        }
    }
}

AnchorMatches Anchors::match(const std::vector<cv::Rect2d>& boxes) const
{
    constexpr double kPositive = 0.5;
    constexpr double kDoubtful = 0.4;
    // Many anchors hold a small box whole. Of those, the nearest is the best.
    constexpr double kCostPerPixel = 1e-9;
    struct Claim {
        double overlap = 0;
        std::size_t box = 0;
        bool isBest = false;
    };
    std::map<qint64, Claim> claims;
    const auto claim = [&](qint64 anchor, double shared, std::size_t box) -> Claim& {
        Claim& held = claims[anchor];
        if (shared > held.overlap)
            held = {shared, box, held.isBest};
        return held;
    };
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const cv::Rect2d& box = boxes[index];
        std::pair<double, qint64> best;
        forEachTouching(box, [&](qint64 number, const Anchor& anchor) {
            const double shared = overlap(anchor.box(), box);
            if (shared > kDoubtful)
                claim(number, shared, index);
            if (shared > best.first)
                best = std::max(best,
                                {shared - kCostPerPixel * cv::norm(anchor.centre - (box.tl() + box.br()) / 2), number});
        });
        if (best.first > 0)
            claim(best.second, best.first, index).isBest = true;
    }
    AnchorMatches matches;
    for (const auto& [anchor, held] : claims) {
        if (held.isBest || held.overlap >= kPositive)
            matches.positives.push_back({anchor, held.box});
        else
            matches.ignored.push_back(anchor);
    }
    return matches;
}

} // namespace stoker::pose
