#pragma once

#include "nn/Layers.h"

#include <array>
#include <set>

namespace stoker::nn {

/// The convolutions of torchvision's VGG19, under its keys. It is never trained.
class Vgg19 : public torch::nn::Module {
public:
    /// The place of each convolution in `features`. Its ReLU has the next one, and a gap after that is a max pool.
    static constexpr std::array kConvolutions{0, 2, 5, 7, 10, 12, 14, 16, 19, 21, 23, 25, 28, 30, 32, 34};

    /// As many convolutions as `widths` has outputs for. Their weights are still to be loaded.
    explicit Vgg19(const std::vector<int64_t>& widths);

    /// The outputs at those places, for RGB pictures from 0 to 1.
    [[nodiscard]] std::map<int, at::Tensor> features(const at::Tensor& pictures, const std::set<int>& places);

private:
    class Features;

    std::shared_ptr<Features> m_features;
    at::Tensor m_mean;
    at::Tensor m_deviation;
};

} // namespace stoker::nn
