#pragma once

#include "nn/EfficientNet.h"

namespace stoker::pose {

/// The levels of a feature pyramid, the finest first.
using Levels = std::vector<at::Tensor>;

/// A 3×3 convolution of each channel, and then a 1×1 of all.
class SeparableConv : public nn::Layer {
public:
    /// Its outputs start at about `gain` times the size of its inputs, around `bias`.
    SeparableConv(int64_t inputs, int64_t outputs, const at::Generator& generator, double gain = 1, double bias = 0);

    [[nodiscard]] at::Tensor forward(const at::Tensor& input) override;

private:
    nn::LayerPointer m_spatial;
    nn::LayerPointer m_mixing;
};

struct PyramidShape {
    std::array<int64_t, 3> inputs = {};
    int levels = 0;
    int64_t width = 0;
    int64_t layers = 0;
    nn::NormOptions norm = {}; ///< The nodes' is never frozen.
};

/// The BiFPN of Tan, Pang and Le, 2020.
class Pyramid : public torch::nn::Module {
public:
    Pyramid(const PyramidShape& shape, const at::Generator& generator);

    [[nodiscard]] Levels forward(const nn::EfficientNet::Features& features);

private:
    class Round;

    int m_levels;
    std::vector<nn::LayerPointer> m_downward; ///< From the backbone into the first round's two paths.
    std::map<std::size_t, nn::LayerPointer> m_upward;
    std::vector<std::shared_ptr<Round>> m_rounds;
};

} // namespace stoker::pose
