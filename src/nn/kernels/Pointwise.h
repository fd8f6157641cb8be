#pragma once

#include "nn/simd/Routines.h"

#include <ATen/core/Tensor.h>

#include <optional>

namespace stoker::nn {

/// Batch normalisation, with a float32 value for each channel in each tensor.
struct Normalisation {
    at::Tensor weight;
    at::Tensor bias;
    at::Tensor runningMean;
    at::Tensor runningVariance;
    bool learns = false; ///< It then uses the batch's own statistics, and moves the running ones toward them.
    double momentum = 0;
    double epsilon = 0;
};

struct Activation {
    /// A rectifier multiplies what is not positive by its channel's value in `slopes`, or without those by `slope`.
    simd::Curve curve = simd::Curve::Rectifier;
    at::Tensor slopes = {};
    double slope = 0;
    bool mayOverwrite = false; ///< Nothing else needs the values that it is given.
};

/// What may follow a convolution, in this order.
struct PointwiseSteps {
    std::optional<Normalisation> normalisation = {};
    at::Tensor addend = {};
    std::optional<Activation> activation = {};
};

/// Takes the steps together where the input is channels-last on the CPU: nothing between them is stored or rounded.
[[nodiscard]] at::Tensor applySteps(const at::Tensor& input, const PointwiseSteps& steps);

} // namespace stoker::nn
