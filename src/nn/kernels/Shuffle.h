#pragma once

#include <ATen/core/Tensor.h>

namespace stoker::nn {

/// PyTorch's pixel shuffle, with a channels-last result on every device.
[[nodiscard]] at::Tensor shufflePixels(const at::Tensor& input, int64_t factor);

} // namespace stoker::nn
