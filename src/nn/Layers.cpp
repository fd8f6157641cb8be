#include "nn/Layers.h"

#include <cmath>

namespace stoker::nn {

Initialisation Initialisation::kaiming(double slope)
{
    return {Fan::In, std::sqrt(2 / (1 + slope * slope))};
}

at::Tensor Sequence::forward(const at::Tensor& input)
{
    at::Tensor features = input;
    for (const auto& layer : m_layers)
        features = layer->forward(features);
    return features;
}

Conv2d::Conv2d(const ConvShape& shape, const Initialisation& initialisation, const at::Generator& generator)
{
    const auto fanIn = static_cast<double>(shape.inputs * shape.kernel * shape.kernel);
    const auto fanOut = static_cast<double>(shape.outputs * shape.kernel * shape.kernel);
    const double fan = initialisation.fan == Initialisation::Fan::In ? fanIn : (fanIn + fanOut) / 2;
    const double bound = initialisation.gain * std::sqrt(3 / fan);
    const at::Tensor weight = at::empty({shape.outputs, shape.inputs, shape.kernel, shape.kernel});
    m_weight = register_parameter("weight", weight.uniform_(-bound, bound, generator));
    if (shape.bias == Bias::With)
        m_bias = register_parameter("bias", at::zeros({shape.outputs}));
}

at::Tensor Conv2d::forward(const at::Tensor& input)
{
    return at::conv2d(input, m_weight, m_bias, 1, m_weight.size(2) / 2);
}

ShiftedBatchNorm::ShiftedBatchNorm(int64_t channels, double epsilon)
    : m_epsilon(epsilon)
    , m_bias(register_parameter("bias", at::zeros({channels})))
    , m_runningMean(register_buffer("running_mean", at::zeros({channels})))
    , m_runningVariance(register_buffer("running_var", at::ones({channels})))
{}

at::Tensor ShiftedBatchNorm::forward(const at::Tensor& input)
{
    constexpr double kMomentum = 0.1;
    // Without a weight, CUDA's channels-last kernel returns no gradient for the bias.
    if (!m_ones.defined() || m_ones.device() != m_bias.device())
        m_ones = at::ones_like(m_bias);
    return at::batch_norm(input, m_ones, m_bias, m_runningMean, m_runningVariance, is_training(), kMomentum, m_epsilon,
                          /*cudnn_enabled=*/true);
}

PRelu::PRelu(int64_t channels, double slope)
    : m_slopes(register_parameter("weight", at::full({channels}, slope, at::kFloat)))
{}

at::Tensor PRelu::forward(const at::Tensor& input)
{
    return at::prelu(input, m_slopes);
}

PixelShuffle::PixelShuffle(int64_t factor)
    : m_factor(factor)
{}

at::Tensor PixelShuffle::forward(const at::Tensor& input)
{
    // at::pixel_shuffle gives up channels-last on a GPU, which costs a transposition before the next convolution and
    // another in the backward pass. This is one copy each way on any device.
    const int64_t batch = input.size(0);
    const int64_t channels = input.size(1) / (m_factor * m_factor);
    const int64_t height = input.size(2);
    const int64_t width = input.size(3);
    return input.permute({0, 2, 3, 1})
        .reshape({batch, height, width, channels, m_factor, m_factor})
        .permute({0, 1, 4, 2, 5, 3})
        .reshape({batch, height * m_factor, width * m_factor, channels})
        .permute({0, 3, 1, 2});
}

} // namespace stoker::nn
