#pragma once

#include "nn/Wiring.h"

#include <array>

namespace stoker::nn {

/// How much the first layers shrink a picture.
enum class ResNetStem {
    Quarter = 4, ///< A strided 7×7 convolution, and pooling.
    Half = 2,    ///< A 3×3 convolution, and pooling.
    Whole = 1    ///< That convolution alone.
};

struct ResNetShape {
    std::array<int64_t, 4> blocks = {}; ///< In each stage.
    bool hasBottlenecks = false;
    int64_t width = 64; ///< Of the first stage.
    ResNetStem stem = ResNetStem::Quarter;
    int64_t classes = 1000;

    /// The side of the square that one place of the last stage stands for.
    [[nodiscard]] int64_t stride() const { return 8 * static_cast<int64_t>(stem); }
};

/// He et al., 2016, with torchvision's keys and its stride on a bottleneck's 3×3 convolution.
class ResNet : public Wired {
public:
    static constexpr auto kHead = "fc";

    ResNet(const ResNetShape& shape, const at::Generator& generator);

    /// How much each place of one picture speaks for a class, on the grid of the last stage
    /// (class activation maps; Zhou et al., 2016).
    [[nodiscard]] at::Tensor evidenceFor(const at::Tensor& picture, int64_t label);
    /// From now on only the head learns, and the normalisation keeps its statistics.
    void freezeBackbone();

private:
    LayerPointer m_backbone;
    std::shared_ptr<Dense> m_head;
};

} // namespace stoker::nn
