#pragma once

#include <QtGlobal>

#include <opencv2/core.hpp>
#include <opencv2/core/affine.hpp>

#include <span>
#include <vector>

namespace stoker::pose {

// Lengths are millimetres. The camera looks along z, with x to the right and y down. Pixels' centres are whole numbers.

/// From an object's frame into the camera's.
using Pose = cv::Affine3d;
/// A convex polygon in a picture.
using Outline = std::vector<cv::Point2f>;

struct Camera {
    double fx = 1;
    double fy = 1;
    double cx = 0;
    double cy = 0;
    cv::Size size = {}; ///< Empty until a picture is seen.

    /// From fx, fy, cx and cy, and perhaps the width and the height.
    [[nodiscard]] static Camera fromNumbers(const std::vector<double>& numbers);
    [[nodiscard]] std::vector<double> toNumbers() const;

    [[nodiscard]] cv::Point2d project(const cv::Vec3d& point) const;
    /// Whether its centre lies near that of such a picture, as it does unless that was cropped or resized.
    [[nodiscard]] bool suits(cv::Size picture) const;
    /// The camera that takes the same picture at another size.
    [[nodiscard]] Camera resizedTo(cv::Size other) const;
    /// With its longer side at `side`.
    [[nodiscard]] Camera fittedTo(int side) const;
    /// Where `other`, from the same place, sees it.
    [[nodiscard]] Outline carry(Outline outline, const Camera& other) const;
};

/// An object in a picture.
struct Instance {
    qint64 object = 0; ///< Its id.
    Pose pose = {};
    Outline outline = {};
    double score = 1;

    /// The id, the rotation row by row, and the translation.
    static constexpr std::size_t kNumbers = 13;

    [[nodiscard]] cv::Rect2d box() const;
};

using Instances = std::vector<Instance>;

/// Without outlines and scores.
[[nodiscard]] std::vector<double> numbersOf(const Instances& instances);
[[nodiscard]] Instances instancesFrom(std::span<const double> numbers);

[[nodiscard]] Outline outlineOf(const cv::Rect2d& box);
/// The part that lies in a picture of that size. Empty if that is less than a pixel.
[[nodiscard]] Outline clipped(const Outline& outline, cv::Size size);
/// Around those of the points that lie before the camera, and clipped to its picture.
[[nodiscard]] Outline silhouette(const std::vector<cv::Point3f>& points, const Pose& pose, const Camera& camera);
/// Intersection over union, with sides counted in whole pixels.
[[nodiscard]] double overlap(const cv::Rect2d& first, const cv::Rect2d& second);

/// What turning the camera about its axis and zooming do to a picture and to the poses in it.
struct Warp {
    double angle = 0; ///< In radians.
    double zoom = 1;

    [[nodiscard]] cv::Matx23d ofPixels(const Camera& camera) const;
    /// Without those that leave the picture.
    [[nodiscard]] Instances applyTo(const Instances& instances, const Camera& camera) const;
};

} // namespace stoker::pose
