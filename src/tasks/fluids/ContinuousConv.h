#pragma once

#include "tasks/fluids/Stencil.h"

#include <torch/nn/module.h>

namespace stoker::fluids {

/// From `features` of [sources, in] and a `kernel` of [z, y, x, in, out] to [queries, out]. Gradients reach the kernel,
/// and the features if the stencil is mutual. What is spread over the filter's cells is made block by block in both
/// passes, and never kept.
[[nodiscard]] at::Tensor convolve(const Stencil& stencil, const at::Tensor& features, const at::Tensor& kernel);

/// With the keys of Open3D's layer.
class ContinuousConv : public torch::nn::Module {
public:
    ContinuousConv(int64_t inputs, int64_t outputs, const at::Generator& generator);

    [[nodiscard]] at::Tensor forward(const Stencil& stencil, const at::Tensor& features) const;

private:
    at::Tensor m_kernel;
    at::Tensor m_bias;
};

} // namespace stoker::fluids
