#pragma once

#include "nn/Layers.h"

// Layers without weights, and ways of joining layers. A network made from these is written once, and gets both its
// forward pass and its ONNX graph from that. None of them gives a key to the layers that it joins.
namespace stoker::nn {

/// A network whose layers lie under keys of its choosing, and are joined in any way.
class Wired : public FusingLayer {
public:
    void applyTo(PendingTensor& features) final { m_wiring->applyTo(features); }
    [[nodiscard]] std::string toOnnx(OnnxWriter& graph, const std::string& input) const final
    {
        return m_wiring->toOnnx(graph, input);
    }

protected:
    /// Every layer in it that has weights must have been added.
    void wire(LayerPointer wiring) { m_wiring = std::move(wiring); }

private:
    LayerPointer m_wiring;
};

[[nodiscard]] LayerPointer chain(std::vector<LayerPointer> layers);
/// `shortcut` of the input, plus `weight` times `body` of it.
[[nodiscard]] LayerPointer residual(const LayerPointer& body, double weight = 1,
                                    const LayerPointer& shortcut = chain({}));
/// The input's channels, followed by those of `body`.
[[nodiscard]] LayerPointer besideInput(const LayerPointer& body);

[[nodiscard]] LayerPointer leakyRelu(double slope);
/// x times its sigmoid.
[[nodiscard]] LayerPointer swish();
/// It overwrites its input, so the layer before must not need that: a convolution, a normalisation or a sum.
[[nodiscard]] LayerPointer reluInPlace();
/// With a stride of 2.
[[nodiscard]] LayerPointer maxPool(int64_t kernel);
/// From [batch, channels, height, width] to [batch, channels].
[[nodiscard]] LayerPointer meanOverPixels();
/// From RGB between 0 and 1 to what networks that were trained on ImageNet expect.
[[nodiscard]] LayerPointer normaliseAsImageNet();
/// (input + shift) / divisor, in float32: in bfloat16, the sum would lose most of its last bit.
[[nodiscard]] LayerPointer rescale(double shift, double divisor);
[[nodiscard]] LayerPointer enlargeNearest(int64_t factor);
/// Without aligned corners. Only a factor of 2 has a gradient.
[[nodiscard]] LayerPointer enlargeBilinear(int64_t factor);
/// The inverse of PixelShuffle.
[[nodiscard]] LayerPointer unshuffle(int64_t channels, int64_t factor);

} // namespace stoker::nn
