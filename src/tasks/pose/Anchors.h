#pragma once

#include "tasks/pose/Geometry.h"

namespace stoker::pose {

struct Anchor {
    cv::Point2d centre;
    cv::Size2d size;
    double stride = 0;

    [[nodiscard]] cv::Rect2d box() const { return {centre - cv::Point2d(size) / 2, size}; }
};

struct AnchorMatch {
    qint64 anchor = 0;
    std::size_t box = 0;
};

struct AnchorMatches {
    std::vector<AnchorMatch> positives;
    std::vector<qint64> ignored; ///< Neither an object nor background.
};

/// The anchors of a square picture, in the order level, row, column, scale, ratio.
class Anchors {
public:
    static constexpr int kPerCell = 9;

    Anchors(int side, int levels);

    [[nodiscard]] qint64 count() const { return m_count; }
    [[nodiscard]] Anchor at(qint64 index) const;
    /// An anchor is positive if it overlaps a box by half, or is some box's best, and else ignored if by over 0.4.
    [[nodiscard]] AnchorMatches match(const std::vector<cv::Rect2d>& boxes) const;

private:
    struct Level {
        qint64 first = 0;
        int cells = 0; ///< Each way.
        double stride = 0;
        std::array<cv::Size2d, kPerCell> sizes = {};
    };

    template <typename Visit>
    void forEachTouching(const cv::Rect2d& box, Visit visit) const;

    std::vector<Level> m_levels;
    qint64 m_count = 0;
};

} // namespace stoker::pose
