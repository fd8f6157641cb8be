#pragma once

#include "nn/simd/Routines.h"

#include <ATen/core/Tensor.h>

namespace stoker::nn {

using simd::Distance;

/// The mean over all elements of |d|, d² or √(d² + 10⁻⁶), where d is their difference; in float32.
[[nodiscard]] at::Tensor meanDistance(Distance distance, const at::Tensor& output, const at::Tensor& target);

} // namespace stoker::nn
