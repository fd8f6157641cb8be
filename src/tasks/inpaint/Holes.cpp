#include "tasks/inpaint/Holes.h"

#include "data/Images.h"
#include "tasks/inpaint/InpaintSettings.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace stoker::inpaint {
namespace {

constexpr int kInHole = 255;

/// One to three zigzags, as in Yu et al., 2019, at any size.
void addBrushStrokes(cv::Mat1b& hole, Random& random)
{
    constexpr double kDegree = CV_PI / 180;
    const double diagonal = std::hypot(hole.cols, hole.rows);
    const double usualLength = diagonal / 8;
    for (qint64 strokes = 1 + random.below(3); strokes > 0; --strokes) {
        const double lowest = (72 - random.uniform(0, 24)) * kDegree;
        const double highest = (72 + random.uniform(0, 24)) * kDegree;
        const int thickness =
            std::max(1, cvRound(static_cast<double>(12 + random.below(28)) * diagonal / std::hypot(256, 256)));
        cv::Point from{static_cast<int>(random.below(hole.cols)), static_cast<int>(random.below(hole.rows))};
        for (qint64 segment = 0, segments = 4 + random.below(8); segment < segments; ++segment) {
            const double angle = random.uniform(lowest, highest) * (segment % 2 == 0 ? -1 : 1);
            const double length =
                std::clamp(random.normal(usualLength, std::floor(usualLength / 2)), 0.0, 2 * usualLength);
            const cv::Point to(std::clamp(static_cast<int>(from.x + length * std::cos(angle)), 0, hole.cols),
                               std::clamp(static_cast<int>(from.y + length * std::sin(angle)), 0, hole.rows));
            cv::line(hole, std::exchange(from, to), to, kInHole, thickness);
        }
    }
    for (const int axis : {0, 1}) {
        if (random.chance(0.5))
            cv::flip(hole, hole, axis);
    }
}

/// Where a box lies along one side, and the part of it that is hole.
struct Span {
    int start = 0;
    cv::Range hole;
};

Span drawSpan(int side, int box, double marginShare, double shrinkShare, Random& random)
{
    const int margin = std::min(cvRound(side * marginShare), (side - box) / 2);
    const int start = margin + static_cast<int>(random.below(std::max(side - box - 2 * margin, 1)));
    const auto inset = static_cast<int>(random.below(static_cast<qint64>(box * shrinkShare / 2) + 1));
    return {start, {start + inset, start + box - inset}};
}

} // namespace

cv::Mat HoledPicture::masked() const
{
    return image.clone().setTo(cv::Scalar::all(128), hole);
}

HoledPicture HoledPicture::resized(cv::Size size) const
{
    if (hole.empty() || size == image.size())
        return {data::resized(image, size), hole};
    return {data::resized(image, size), data::resized(hole, size) > 0};
}

BoxedHole drawHole(const Settings& settings, Random& random)
{
    const cv::Size box = boxSizeOf(settings);
    cv::Mat1b hole = cv::Mat1b::zeros(sampleSizeOf(settings));
    if (settings[kHoles] != "box")
        addBrushStrokes(hole, random);
    if (settings[kHoles] == "strokes")
        return boxedIn(hole, box);
    const Span down = drawSpan(hole.rows, box.height, settings[kMarginHeight], settings[kShrinkHeight], random);
    const Span across = drawSpan(hole.cols, box.width, settings[kMarginWidth], settings[kShrinkWidth], random);
    hole(down.hole, across.hole).setTo(kInHole);
    return {hole, {across.start, down.start}};
}

BoxedHole boxedIn(const cv::Mat1b& hole, cv::Size box)
{
    const cv::Moments mass = cv::moments(hole, /*binaryImage=*/true);
    const auto start = [&](double moment, int length, int side) {
        return std::clamp(cvRound(moment / std::max(mass.m00, 1.0) - (length - 1) / 2.0), 0, side - length);
    };
    return {hole, {start(mass.m10, box.width, hole.cols), start(mass.m01, box.height, hole.rows)}};
}

cv::Mat1b paintHole(const Strokes& strokes, cv::Size size)
{
    constexpr int kThickestLine = 32'767;
    cv::Mat1b hole = cv::Mat1b::zeros(size);
    const auto pixelAt = [&](QPointF share) {
        return cv::Point(cvFloor(share.x() * size.width), cvFloor(share.y() * size.height));
    };
    for (const Stroke& stroke : strokes) {
        const int thickness = std::clamp(cvRound(stroke.thickness * size.width), 1, kThickestLine);
        for (QPointF from = stroke.points.front(); const QPointF to : stroke.points)
            cv::line(hole, pixelAt(std::exchange(from, to)), pixelAt(to), kInHole, thickness);
    }
    return hole;
}

} // namespace stoker::inpaint
