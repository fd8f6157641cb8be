#pragma once

#include "engine/Model.h"

namespace stoker::inpaint {

[[nodiscard]] std::unique_ptr<engine::Model> buildInpainter(const Settings& settings, const at::Generator& generator);

/// [height, width]: 1 at the top and left edges, and `factor` times as much with each pixel from the nearest edge.
[[nodiscard]] at::Tensor discountOf(cv::Size box, double factor, at::Device device);

} // namespace stoker::inpaint
