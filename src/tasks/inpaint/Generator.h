#pragma once

#include "core/Settings.h"
#include "nn/Layers.h"

namespace stoker::inpaint {

/// DeepFill's coarse network, and the refinement network with its dilated and attention branches.
/// Pictures are float32 [batch, 3, height, width] from -1 to 1; holes have one channel, which is 1 in the hole.
class Generator : public torch::nn::Module {
public:
    Generator(const Settings& settings, const at::Generator& generator);

    // Each draws the whole picture anew, and sees nothing of what `pictures` has in the hole.
    [[nodiscard]] at::Tensor sketch(const at::Tensor& pictures, const at::Tensor& holes);
    [[nodiscard]] at::Tensor refine(const at::Tensor& pictures, const at::Tensor& holes, const at::Tensor& coarse);

private:
    [[nodiscard]] at::Tensor bounded(const at::Tensor& output) const;

    bool m_isGated;
    nn::LayerPointer m_coarse;
    nn::LayerPointer m_dilated;
    nn::LayerPointer m_beforeAttention;
    nn::LayerPointer m_afterAttention;
    nn::LayerPointer m_decoder;
};

/// `pictures` with `filling` in the holes.
[[nodiscard]] at::Tensor completed(const at::Tensor& pictures, const at::Tensor& holes, const at::Tensor& filling);

/// From the uint8 [batch, height, width, channels] of a batch.
[[nodiscard]] at::Tensor toSignedRange(const at::Tensor& pictures);
[[nodiscard]] at::Tensor toHoles(const at::Tensor& masks);

} // namespace stoker::inpaint
