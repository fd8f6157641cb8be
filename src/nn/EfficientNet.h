#pragma once

#include "nn/Layers.h"

#include <array>

namespace stoker::nn {

struct EfficientNetShape {
    double widthFactor = 1;
    double depthFactor = 1;
    NormOptions norm = {};
    double dropRate = 0.2; ///< How often the last block is passed over in training; earlier ones less.

    static constexpr int kLargest = 6;
    /// B0 to B6, normalised as torchvision's are.
    [[nodiscard]] static EfficientNetShape named(int64_t number);

    static constexpr std::size_t kStages = 7;
    [[nodiscard]] int64_t stemChannels() const;
    [[nodiscard]] int64_t channelsOf(std::size_t stage) const;
    [[nodiscard]] int64_t blocksOf(std::size_t stage) const;
};

/// Tan and Le, 2019, without its top. It has the keys of `features` in torchvision's.
class EfficientNet : public torch::nn::Module {
public:
    /// At 1/8, 1/16 and 1/32 of a picture's size.
    using Features = std::array<at::Tensor, 3>;

    EfficientNet(const EfficientNetShape& shape, const at::Generator& generator);

    /// Takes pictures that are normalised as for ImageNet.
    [[nodiscard]] Features forward(const at::Tensor& pictures);
    [[nodiscard]] std::array<int64_t, 3> channels() const;

private:
    EfficientNetShape m_shape;
    std::vector<LayerPointer> m_stages; ///< The stem first.
};

} // namespace stoker::nn
