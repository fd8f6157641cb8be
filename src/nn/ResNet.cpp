#include "nn/ResNet.h"

namespace stoker::nn {
namespace {

constexpr int64_t kBottleneckExpansion = 4;

class ResNetBlock : public Wired {
public:
    /// `convolutions` are those of its body, in order.
    ResNetBlock(const std::vector<ConvShape>& convolutions, int64_t stride, const at::Generator& generator)
    {
        const ConvShape across{convolutions.front().inputs, convolutions.back().outputs, 1, Bias::Without, stride};
        const bool projects = stride > 1 || across.inputs != across.outputs;
        std::vector<LayerPointer> body;
        for (std::size_t number = 1; number <= convolutions.size(); ++number) {
            const ConvShape& shape = convolutions[number - 1];
            const bool isLast = number == convolutions.size();
            body.push_back(add<Conv2d>("conv" + std::to_string(number), shape, Initialisation::kaiming(0), generator));
            // A block that starts as the identity lets a deep network take a high rate (Goyal et al., 2017). A
            // projection alone would pass on only one pixel in four.
            body.push_back(add<BatchNorm>("bn" + std::to_string(number), shape.outputs,
                                          NormOptions{isLast && !projects ? 0.0 : 1.0}));
            if (!isLast)
                body.push_back(reluInPlace());
        }
        LayerPointer shortcut = chain({});
        if (projects) {
            const auto projection = add<Sequence>("downsample");
            projection->append<Conv2d>(across, Initialisation::kaiming(0), generator);
            projection->append<BatchNorm>(across.outputs);
            shortcut = projection;
        }
        wire(chain({residual(chain(body), 1, shortcut), reluInPlace()}));
    }
};

std::vector<ConvShape> convolutionsOfBlock(const ResNetShape& shape, int64_t inputs, int64_t width, int64_t stride)
{
    if (!shape.hasBottlenecks)
        return {{inputs, width, 3, Bias::Without, stride}, {width, width, 3, Bias::Without}};
    return {{inputs, width, 1, Bias::Without},
            {width, width, 3, Bias::Without, stride},
            {width, kBottleneckExpansion * width, 1, Bias::Without}};
}

} // namespace

ResNet::ResNet(const ResNetShape& shape, const at::Generator& generator)
{
    const bool isStrided = shape.stem == ResNetStem::Quarter;
    const ConvShape first{3, shape.width, isStrided ? 7 : 3, Bias::Without, isStrided ? 2 : 1};
    std::vector<LayerPointer> layers{add<Conv2d>("conv1", first, Initialisation::kaiming(0), generator),
                                     add<BatchNorm>("bn1", shape.width)};
    // The rectifier and the pooling commute, and this way round it has a quarter of the work.
    if (shape.stem != ResNetStem::Whole)
        layers.push_back(maxPool(3));
    layers.push_back(reluInPlace());

    int64_t channels = shape.width;
    for (std::size_t stage = 0; stage < shape.blocks.size(); ++stage) {
        const auto blocks = add<Sequence>("layer" + std::to_string(stage + 1));
        for (int64_t block = 0; block < shape.blocks.at(stage); ++block) {
            const int64_t stride = stage > 0 && block == 0 ? 2 : 1;
            const std::vector<ConvShape> convolutions =
                convolutionsOfBlock(shape, channels, shape.width << stage, stride);
            blocks->append<ResNetBlock>(convolutions, stride, generator);
            channels = convolutions.back().outputs;
        }
        layers.push_back(blocks);
    }
    m_backbone = chain(layers);
    m_head = add<Dense>(kHead, channels, shape.classes, Initialisation::pytorch(), generator);
    wire(chain({m_backbone, meanOverPixels(), m_head}));
}

at::Tensor ResNet::evidenceFor(const at::Tensor& picture, int64_t label)
{
    return m_backbone->forward(picture)[0].permute({1, 2, 0}).matmul(m_head->weight()[label]);
}

void ResNet::freezeBackbone()
{
    for (const std::shared_ptr<Module>& child : children()) {
        if (child == m_head)
            continue;
        child->eval();
        for (const at::Tensor& parameter : child->parameters())
            parameter.requires_grad_(false);
    }
}

} // namespace stoker::nn
