#include "tasks/pose/Geometry.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace stoker::pose {

Camera Camera::fromNumbers(const std::vector<double>& numbers)
{
    Camera camera{numbers.at(0), numbers.at(1), numbers.at(2), numbers.at(3)};
    if (numbers.size() > 4)
        camera.size = {cvRound(numbers.at(4)), cvRound(numbers.at(5))};
    return camera;
}

std::vector<double> Camera::toNumbers() const
{
    return {fx, fy, cx, cy, 1.0 * size.width, 1.0 * size.height};
}

cv::Point2d Camera::project(const cv::Vec3d& point) const
{
    return {fx * point[0] / point[2] + cx, fy * point[1] / point[2] + cy};
}

bool Camera::suits(cv::Size picture) const
{
    return cv::Point2d(cx / picture.width, cy / picture.height).inside({0.3, 0.3, 0.4, 0.4});
}

Camera Camera::resizedTo(cv::Size other) const
{
    const double across = 1.0 * other.width / size.width;
    const double down = 1.0 * other.height / size.height;
    return {fx * across, fy * down, (cx + 0.5) * across - 0.5, (cy + 0.5) * down - 0.5, other};
}

Camera Camera::fittedTo(int side) const
{
    const auto fitted = [&](qint64 length) {
        return static_cast<int>(std::max<qint64>(length * side / std::max(size.width, size.height), 1));
    };
    return resizedTo({fitted(size.width), fitted(size.height)});
}

Outline Camera::carry(Outline outline, const Camera& other) const
{
    for (cv::Point2f& corner : outline)
        corner = other.project({(corner.x - cx) / fx, (corner.y - cy) / fy, 1});
    return outline;
}

cv::Rect2d Instance::box() const
{
    const auto [left, right] = std::ranges::minmax(outline, {}, &cv::Point2f::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &cv::Point2f::y);
    return {cv::Point2d(left.x, top.y), cv::Point2d(right.x, bottom.y)};
}

std::vector<double> numbersOf(const Instances& instances)
{
    std::vector<double> numbers;
    for (const Instance& instance : instances) {
        numbers.push_back(static_cast<double>(instance.object));
        const cv::Matx33d rotation = instance.pose.rotation();
        const cv::Vec3d translation = instance.pose.translation();
        std::ranges::copy(rotation.val, std::back_inserter(numbers));
        std::ranges::copy(translation.val, std::back_inserter(numbers));
    }
    return numbers;
}

Instances instancesFrom(std::span<const double> numbers)
{
    Instances instances;
    for (; numbers.size() >= Instance::kNumbers; numbers = numbers.subspan(Instance::kNumbers))
        instances.push_back({std::llround(numbers[0]), {cv::Matx33d(&numbers[1]), cv::Vec3d(&numbers[10])}});
    return instances;
}

Outline outlineOf(const cv::Rect2d& box)
{
    return {box.tl(), cv::Point2d(box.br().x, box.y), box.br(), cv::Point2d(box.x, box.br().y)};
}

Outline clipped(const Outline& outline, cv::Size size)
{
    // cv::intersectConvexConvex() fails on edges that lie along the border, as those of a mask do.
    const cv::Point2f last = cv::Point(size.width - 1, size.height - 1);
    Outline result = outline;
    for (const cv::Point3f border : {cv::Point3f(1, 0, 0), {0, 1, 0}, {-1, 0, last.x}, {0, -1, last.y}}) {
        const Outline corners = std::exchange(result, {});
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const cv::Point2f from = corners[index];
            const cv::Point2f to = corners[(index + 1) % corners.size()];
            const float fromInside = border.dot({from.x, from.y, 1});
            const float toInside = border.dot({to.x, to.y, 1});
            if (fromInside >= 0)
                result.push_back(from);
            if (fromInside * toInside < 0)
                result.push_back(from + (to - from) * (fromInside / (fromInside - toInside)));
        }
    }
    return result.size() > 2 && cv::contourArea(result) >= 1 ? result : Outline();
}

Outline silhouette(const std::vector<cv::Point3f>& points, const Pose& pose, const Camera& camera)
{
    constexpr double kFarthestPixel = 1e6;
    Outline seen;
    for (const cv::Point3f& point : points) {
        const cv::Vec3d placed = pose * cv::Point3d(point);
        if (const cv::Point2d pixel = camera.project(placed); placed[2] > 0 && cv::norm(pixel) < kFarthestPixel)
            seen.emplace_back(pixel);
    }
    Outline hull;
    if (!seen.empty())
        cv::convexHull(seen, hull);
    return clipped(hull, camera.size);
}

double overlap(const cv::Rect2d& first, const cv::Rect2d& second)
{
    const cv::Size2d pixel(1, 1);
    const double shared = ((first + pixel) & (second + pixel)).area();
    return shared / ((first + pixel).area() + (second + pixel).area() - shared);
}

cv::Matx23d Warp::ofPixels(const Camera& camera) const
{
    const cv::Matx33d lens(camera.fx, 0, camera.cx, 0, camera.fy, camera.cy, 0, 0, 1);
    const double cosine = zoom * std::cos(angle);
    const double sine = zoom * std::sin(angle);
    return (lens * cv::Matx33d(cosine, -sine, 0, sine, cosine, 0, 0, 0, 1) * lens.inv()).get_minor<2, 3>(0, 0);
}

Instances Warp::applyTo(const Instances& instances, const Camera& camera) const
{
    const cv::Matx23d pixels = ofPixels(camera);
    Instances result;
    for (Instance instance : instances) {
        instance.pose = Pose(cv::Vec3d(0, 0, angle)) * instance.pose;
        instance.pose.matrix(2, 3) /= zoom;
        cv::transform(instance.outline, instance.outline, pixels);
        instance.outline = clipped(instance.outline, camera.size);
        if (!instance.outline.empty())
            result.push_back(std::move(instance));
    }
    return result;
}

} // namespace stoker::pose
