#include "nn/EfficientNet.h"

#include "nn/Wiring.h"

#include <ATen/ATen.h>

#include <cmath>

namespace stoker::nn {
namespace {

struct MobileStage {
    int64_t kernel;
    int64_t stride;
    int64_t expansion;
    int64_t blocks;
    int64_t channels;
};

constexpr std::array<MobileStage, EfficientNetShape::kStages> kMobileStages{{{3, 1, 1, 1, 16},
                                                                             {3, 2, 6, 2, 24},
                                                                             {5, 2, 6, 2, 40},
                                                                             {3, 2, 6, 3, 80},
                                                                             {5, 1, 6, 3, 112},
                                                                             {5, 2, 6, 4, 192},
                                                                             {3, 1, 6, 1, 320}}};
constexpr std::array<std::size_t, 3> kTappedStages{2, 4, 6};

int64_t scaledChannels(int64_t channels, double factor)
{
    const double wanted = factor * static_cast<double>(channels);
    const int64_t rounded = std::max<int64_t>(8, static_cast<int64_t>(wanted + 4) / 8 * 8);
    return static_cast<double>(rounded) < 0.9 * wanted ? rounded + 8 : rounded;
}

/// A variance of 2 over the outputs that each input reaches.
Initialisation byFanOut(const ConvShape& shape)
{
    return {Initialisation::Fan::In,
            std::sqrt(2 * static_cast<double>(shape.inputs) / static_cast<double>(shape.outputs))};
}

enum class Ending : quint8 { Linear, Swish };

class NormedConv : public Wired {
public:
    NormedConv(const ConvShape& shape, const NormOptions& norm, Ending ending, const at::Generator& generator)
    {
        wire(chain({add<Conv2d>("0", shape, byFanOut(shape), generator), add<BatchNorm>("1", shape.outputs, norm),
                    ending == Ending::Swish ? swish() : chain({})}));
    }
};

class SqueezeExcite : public Layer {
public:
    SqueezeExcite(int64_t channels, int64_t squeezed, const at::Generator& generator)
    {
        const ConvShape in{channels, squeezed, 1};
        const ConvShape out{squeezed, channels, 1};
        m_gate = chain({add<Conv2d>("fc1", in, byFanOut(in), generator), swish(),
                        add<Conv2d>("fc2", out, byFanOut(out), generator)});
    }

    at::Tensor forward(const at::Tensor& input) override
    {
        return input * m_gate->forward(at::adaptive_avg_pool2d(input, {1, 1})).sigmoid();
    }

private:
    LayerPointer m_gate;
};

class MobileBlock : public Layer {
public:
    MobileBlock(const MobileStage& stage, int64_t inputs, const NormOptions& norm, double dropRate,
                const at::Generator& generator)
        : m_body(add<Sequence>("block"))
        , m_isResidual(stage.stride == 1 && inputs == stage.channels)
        , m_survival(1 - dropRate)
    {
        const int64_t wide = inputs * stage.expansion;
        if (wide != inputs)
            m_body->append<NormedConv>(ConvShape{inputs, wide, 1, Bias::Without}, norm, Ending::Swish, generator);
        m_body->append<NormedConv>(ConvShape{wide, wide, stage.kernel, Bias::Without, stage.stride, 1, wide}, norm,
                                   Ending::Swish, generator);
        m_body->append<SqueezeExcite>(wide, std::max<int64_t>(inputs / 4, 1), generator);
        m_body->append<NormedConv>(ConvShape{wide, stage.channels, 1, Bias::Without}, norm, Ending::Linear, generator);
    }

    at::Tensor forward(const at::Tensor& input) override
    {
        at::Tensor change = m_body->forward(input);
        if (!m_isResidual)
            return change;
        if (!is_training() || m_survival == 1)
            return input + change;
        const at::Tensor kept = at::rand({input.size(0), 1, 1, 1}, input.device()) < m_survival;
        return input + change * (kept / m_survival).to(change.dtype());
    }

private:
    std::shared_ptr<Sequence> m_body;
    bool m_isResidual;
    double m_survival;
};

} // namespace

EfficientNetShape EfficientNetShape::named(int64_t number)
{
    constexpr std::array<std::pair<double, double>, kLargest + 1> kFactors{
        {{1, 1}, {1, 1.1}, {1.1, 1.2}, {1.2, 1.4}, {1.4, 1.8}, {1.6, 2.2}, {1.8, 2.6}}};
    const auto [width, depth] = kFactors.at(number);
    return {width, depth, number < 5 ? NormOptions() : NormOptions{.epsilon = 1e-3, .momentum = 0.01}};
}

int64_t EfficientNetShape::stemChannels() const
{
    return scaledChannels(32, widthFactor);
}

int64_t EfficientNetShape::channelsOf(std::size_t stage) const
{
    return scaledChannels(kMobileStages.at(stage).channels, widthFactor);
}

int64_t EfficientNetShape::blocksOf(std::size_t stage) const
{
    return static_cast<int64_t>(std::ceil(depthFactor * static_cast<double>(kMobileStages.at(stage).blocks)));
}

EfficientNet::EfficientNet(const EfficientNetShape& shape, const at::Generator& generator)
    : m_shape(shape)
{
    double allBlocks = 0;
    for (std::size_t index = 0; index < kMobileStages.size(); ++index)
        allBlocks += static_cast<double>(shape.blocksOf(index));

    int64_t inputs = shape.stemChannels();
    m_stages.push_back(register_module("0", std::make_shared<NormedConv>(ConvShape{3, inputs, 3, Bias::Without, 2},
                                                                         shape.norm, Ending::Swish, generator)));
    double earlierBlocks = 0;
    for (std::size_t index = 0; index < kMobileStages.size(); ++index) {
        MobileStage stage = kMobileStages.at(index);
        stage.channels = shape.channelsOf(index);
        const auto blocks = register_module(std::to_string(index + 1), std::make_shared<Sequence>());
        for (int64_t block = 0; block < shape.blocksOf(index); ++block) {
            blocks->append<MobileBlock>(stage, inputs, shape.norm, shape.dropRate * earlierBlocks++ / allBlocks,
                                        generator);
            inputs = stage.channels;
            stage.stride = 1;
        }
        m_stages.push_back(blocks);
    }
}

EfficientNet::Features EfficientNet::forward(const at::Tensor& pictures)
{
    Features tapped;
    at::Tensor features = m_stages.front()->forward(pictures);
    for (std::size_t stage = 0, tap = 0; stage < kMobileStages.size(); ++stage) {
        features = m_stages[stage + 1]->forward(features);
        if (stage == kTappedStages.at(tap))
            tapped.at(tap++) = features;
    }
    return tapped;
}

std::array<int64_t, 3> EfficientNet::channels() const
{
    return {m_shape.channelsOf(kTappedStages[0]), m_shape.channelsOf(kTappedStages[1]),
            m_shape.channelsOf(kTappedStages[2])};
}

} // namespace stoker::nn
