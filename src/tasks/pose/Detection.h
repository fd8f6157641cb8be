#pragma once

#include "tasks/pose/EfficientPose.h"
#include "tasks/pose/Geometry.h"

namespace stoker::pose {

/// A picture at the size that the network takes, with the camera that goes with that size.
struct View {
    cv::Mat image;
    Camera camera;

    /// `camera` is that of `picture`, whatever size it states.
    [[nodiscard]] static View fitted(const cv::Mat& picture, Camera camera, int side);
    /// The picture at the top left of a square of the colour that the network reads as zero.
    [[nodiscard]] at::Tensor padded(int side) const;
    /// fx, fy, cx and cy.
    [[nodiscard]] at::Tensor lens() const;
};

/// The matrices, [..., 3, 3], for Outputs::rotations.
[[nodiscard]] at::Tensor rotationMatrices(const at::Tensor& rotations);

/// The focal length that Outputs::depths are meant for, at the network's size. A longer lens shows the same picture
/// from further away.
[[nodiscard]] double referenceFocalLength(int side);

/// [..., 3] in millimetres. `anchors` holds x, y and the stride, and `lens` what View::lens() gives.
[[nodiscard]] at::Tensor translationsOf(const Outputs& outputs, const at::Tensor& anchors, const at::Tensor& lens,
                                        double referenceFocal);

struct Detections {
    Instances instances = {}; ///< The highest score first. Their outlines are boxes.
    double bestScore = 0;     ///< Also if it was too low to count.
};

/// What the outputs for a batch of one picture say.
[[nodiscard]] Detections detect(const Outputs& outputs, const View& view, const Settings& settings);

} // namespace stoker::pose
