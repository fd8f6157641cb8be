#include "tasks/pose/PoseErrors.h"

#include <cmath>

namespace stoker::pose {
namespace {

double meanToNearest(const Pose& found, const Pose& truth, std::span<const cv::Point3f> vertices)
{
    constexpr std::size_t kMostPoints = 1000;
    std::vector<cv::Point3f> thinned;
    for (std::size_t index = 0; index < vertices.size(); index += vertices.size() / kMostPoints + 1)
        thinned.push_back(vertices[index]);
    const cv::Affine3f intoFound = found.inv() * truth;
    double sum = 0;
    for (const cv::Point3f& vertex : thinned) {
        const cv::Point3f point = intoFound * vertex;
        float nearest = HUGE_VALF;
        for (const cv::Point3f& other : thinned)
            nearest = std::min(nearest, (point - other).dot(point - other));
        sum += std::sqrt(nearest);
    }
    return sum / static_cast<double>(thinned.size());
}

} // namespace

double angleBetween(const Pose& first, const Pose& second)
{
    return std::acos(std::clamp((first.rotation().dot(second.rotation()) - 1) / 2, -1.0, 1.0)) * 180 / CV_PI;
}

PoseErrors PoseErrors::of(const Pose& found, const Pose& truth, const ScoredMesh& mesh, const Camera& camera)
{
    PoseErrors errors{.shift = cv::norm(found.translation() - truth.translation()),
                      .angle = angleBetween(found, truth)};
    const auto count = static_cast<double>(mesh.vertices.size());
    for (const cv::Point3d vertex : mesh.vertices) {
        const cv::Point3d there = found * vertex;
        const cv::Point3d truly = truth * vertex;
        errors.distance += cv::norm(there - truly) / count;
        errors.reprojection += cv::norm(camera.project(there) - camera.project(truly)) / count;
    }
    if (mesh.isSymmetric)
        errors.distance = meanToNearest(found, truth, mesh.vertices);
    return errors;
}

} // namespace stoker::pose
