#pragma once

#include "core/Settings.h"
#include "tasks/pose/Pyramid.h"

namespace stoker::pose {

/// What the network says of each anchor, in float32, as [batch, anchors, values].
struct Outputs {
    at::Tensor logits = {}; ///< One for each class.
    at::Tensor boxes = {}; ///< y and x in anchor sizes from its centre, and the logarithms of height and width in them.
    at::Tensor rotations = {}; ///< Axis times angle, over pi.
    at::Tensor centres = {};   ///< x and y of the object's origin, in strides from the anchor's centre.
    at::Tensor depths = {};    ///< In metres, as a camera of referenceFocalLength() would see it.
};

/// Bukschat and Vetter, 2020.
class EfficientPose : public torch::nn::Module {
public:
    static constexpr auto kBackbone = "backbone";
    static constexpr auto kClassHead = "classes.head0";

    EfficientPose(const Settings& settings, const at::Generator& generator);

    /// Takes uint8 [batch, side, side, 3].
    [[nodiscard]] Outputs forward(const at::Tensor& pictures);

private:
    class Subnet;

    nn::LayerPointer m_scaling;
    std::shared_ptr<nn::EfficientNet> m_backbone;
    std::shared_ptr<Pyramid> m_pyramid;
    std::shared_ptr<Subnet> m_classes;
    std::shared_ptr<Subnet> m_boxes;
    std::shared_ptr<Subnet> m_rotation;
    std::shared_ptr<Subnet> m_translation;
};

} // namespace stoker::pose
