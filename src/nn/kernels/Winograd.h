#pragma once

#include "nn/simd/Routines.h"

#include <ATen/core/Tensor.h>

namespace stoker::nn {

/// The passes of one 3×3 convolution, on all threads and outside autograd. Pictures are channels-last and of the
/// routines' type. Weights, biases and their gradients are float32.
class Winograd {
public:
    struct Gradients {
        at::Tensor ofInput;
        at::Tensor ofWeight; ///< Channels-last.
        at::Tensor ofBias;
    };

    Winograd(const simd::ConvolutionRoutines& routines, const simd::Convolution& shape);

    /// `bias` may be undefined.
    [[nodiscard]] at::Tensor forward(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias) const;
    /// Finds the parameters' gradients if `input` is defined, and the input's if `weight` is.
    [[nodiscard]] Gradients backward(const at::Tensor& gradient, const at::Tensor& input,
                                     const at::Tensor& weight) const;

private:
    const simd::ConvolutionRoutines& m_routines;
    simd::Convolution m_shape;
};

} // namespace stoker::nn
