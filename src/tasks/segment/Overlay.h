#pragma once

#include "tasks/segment/MaskedSet.h"

namespace stoker::segment {

/// The picture with each class tinted in its colour, unless that is black. Pixels of no class are hatched.
[[nodiscard]] cv::Mat overlayOf(const Scene& scene, const std::vector<cv::Vec3b>& colours);

} // namespace stoker::segment
