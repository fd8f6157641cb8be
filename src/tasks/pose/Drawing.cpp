#include "tasks/pose/Drawing.h"

#include "formats/ImageFile.h"

#include <opencv2/imgproc.hpp>

namespace stoker::pose {
namespace {

void drawBox(const View& view, const KnownObject& object, const Pose& pose, const cv::Scalar& colour)
{
    constexpr int kFractionBits = 3;
    constexpr double kFarthestPixel = 1e5;
    std::array<cv::Point, 8> corners;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const auto end = [&](std::size_t axis) { return (corner & axis) == 0 ? object.least : object.greatest; };
        const cv::Vec3d point = pose * cv::Vec3d(end(1).x, end(2).y, end(4).z);
        const cv::Point2d pixel = view.camera.project(point);
        if (point[2] <= 0 || cv::norm(pixel) > kFarthestPixel)
            return;
        corners.at(corner) = pixel * (1 << kFractionBits);
    }
    const int thickness = 1 + view.image.cols / 900;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (const std::size_t axis : {1, 2, 4}) {
            if ((corner & axis) == 0)
                cv::line(view.image, corners.at(corner), corners.at(corner | axis), colour, thickness, cv::LINE_AA,
                         kFractionBits);
        }
    }
    cv::circle(view.image, corners.back(), (2 + thickness) << kFractionBits, colour, cv::FILLED, cv::LINE_AA,
               kFractionBits);
}

} // namespace

Picture withBoxes(const View& view, int side, const std::vector<KnownObject>& objects, const Instances& truths,
                  const Instances& found)
{
    View shown = View::fitted(view.image, view.camera, side);
    shown.image = shown.image.clone();
    const auto draw = [&](const Instances& instances, const cv::Scalar& colour) {
        for (const Instance& instance : instances) {
            if (const auto object = std::ranges::find(objects, instance.object, &KnownObject::id);
                object != objects.end())
                drawBox(shown, *object, instance.pose, colour);
        }
    };
    draw(truths, {40, 255, 90});
    draw(found, {255, 60, 230});
    return formats::toPicture(shown.image);
}

} // namespace stoker::pose
