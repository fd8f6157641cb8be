#pragma once

#include <ATen/core/Tensor.h>

namespace stoker::nn {

struct ConvolutionSteps {
    int64_t stride = 1;
    int64_t dilation = 1;
    int64_t groups = 1;
};

/// The zeros on each side that keep a picture's size, or divide it by the stride.
[[nodiscard]] int64_t paddingFor(int64_t kernel, int64_t dilation);

/// at::conv2d with that padding, by the fastest means for these shapes. `bias` may be undefined.
[[nodiscard]] at::Tensor convolve(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias,
                                  const ConvolutionSteps& steps = {});

} // namespace stoker::nn
