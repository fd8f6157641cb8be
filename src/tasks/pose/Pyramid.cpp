#include "tasks/pose/Pyramid.h"

#include "nn/Wiring.h"

#include <ATen/ATen.h>

namespace stoker::pose {
namespace {

at::Tensor halved(const at::Tensor& level)
{
    return at::max_pool2d(level, 3, 2, 1);
}

class Projection : public nn::Wired {
public:
    Projection(int64_t inputs, const PyramidShape& shape, const at::Generator& generator)
    {
        wire(nn::chain(
            {add<nn::Conv2d>("conv", nn::ConvShape{inputs, shape.width, 1}, nn::Initialisation::xavier(), generator),
             add<nn::BatchNorm>("norm", shape.width, shape.norm)}));
    }
};

/// Joins levels of one size, by learned shares.
class Node : public torch::nn::Module {
public:
    Node(int64_t inputs, const PyramidShape& shape, const at::Generator& generator)
        : m_shares(register_parameter("shares", at::full({inputs}, 1.0 / static_cast<double>(inputs))))
        , m_conv(register_module("conv", std::make_shared<SeparableConv>(shape.width, shape.width, generator)))
        , m_norm(register_module(
              "norm", std::make_shared<nn::BatchNorm>(shape.width, nn::NormOptions{.epsilon = shape.norm.epsilon,
                                                                                   .momentum = shape.norm.momentum})))
    {}

    [[nodiscard]] at::Tensor forward(const Levels& inputs) const
    {
        constexpr double kLeastTotal = 1e-4;
        const at::Tensor positive = m_shares.relu();
        const std::vector<at::Tensor> shares =
            (positive / (positive.sum() + kLeastTotal)).to(inputs[0].dtype()).unbind();
        at::Tensor sum = inputs[0] * shares[0];
        for (std::size_t index = 1; index < inputs.size(); ++index)
            sum = sum + inputs[index] * shares[index];
        return m_norm->forward(m_conv->forward(at::silu(sum)));
    }

private:
    at::Tensor m_shares;
    nn::LayerPointer m_conv;
    nn::LayerPointer m_norm;
};

/// As the papers number it: the logarithm of its stride.
std::string levelKey(const char* prefix, std::size_t level)
{
    return prefix + std::to_string(level + 3);
}

} // namespace

SeparableConv::SeparableConv(int64_t inputs, int64_t outputs, const at::Generator& generator, double gain, double bias)
    : m_spatial(add<nn::Conv2d>("spatial", nn::ConvShape{inputs, inputs, 3, nn::Bias::Without, 1, 1, inputs},
                                nn::Initialisation(), generator))
    , m_mixing(
          add<nn::Conv2d>("mixing", nn::ConvShape{inputs, outputs, 1}, nn::Initialisation{.gain = gain}, generator))
{
    m_mixing->named_parameters()["bias"].detach().fill_(bias);
}

at::Tensor SeparableConv::forward(const at::Tensor& input)
{
    return m_mixing->forward(m_spatial->forward(input));
}

/// From the coarsest level down to the finest, and up again.
class Pyramid::Round : public torch::nn::Module {
public:
    Round(const PyramidShape& shape, const at::Generator& generator)
    {
        const auto top = static_cast<std::size_t>(shape.levels - 1);
        for (std::size_t level = 0; level < top; ++level) {
            m_down.push_back(register_module(levelKey("down", level), std::make_shared<Node>(2, shape, generator)));
            m_up.push_back(register_module(levelKey("up", level + 1),
                                           std::make_shared<Node>(level + 1 == top ? 2 : 3, shape, generator)));
        }
    }

    [[nodiscard]] Levels forward(const Levels& downward, const Levels& upward) const
    {
        const std::size_t top = m_down.size();
        Levels levels = downward;
        for (std::size_t level = top; level-- > 0;)
            levels[level] = m_down[level]->forward({downward[level], m_doubling->forward(levels[level + 1])});
        for (std::size_t level = 1; level < top; ++level)
            levels[level] = m_up[level - 1]->forward({upward[level], levels[level], halved(levels[level - 1])});
        levels[top] = m_up.back()->forward({upward[top], halved(levels[top - 1])});
        return levels;
    }

private:
    nn::LayerPointer m_doubling = nn::enlargeNearest(2);
    std::vector<std::shared_ptr<Node>> m_down;
    std::vector<std::shared_ptr<Node>> m_up;
};

Pyramid::Pyramid(const PyramidShape& shape, const at::Generator& generator)
    : m_levels(shape.levels)
{
    const auto projection = [&](const char* prefix, std::size_t level) {
        return register_module(
            levelKey(prefix, level),
            std::make_shared<Projection>(shape.inputs.at(std::min<std::size_t>(level, 2)), shape, generator));
    };
    const auto levels = static_cast<std::size_t>(shape.levels);
    for (std::size_t level = 0; level < std::min<std::size_t>(levels, 4); ++level)
        m_downward.push_back(projection("into_down", level));
    for (std::size_t level = 1; level < std::min<std::size_t>(levels - 1, 3); ++level)
        m_upward[level] = projection("into_up", level);
    for (int64_t round = 0; round < shape.layers; ++round)
        m_rounds.push_back(register_module(std::to_string(round), std::make_shared<Round>(shape, generator)));
}

Levels Pyramid::forward(const nn::EfficientNet::Features& features)
{
    Levels levels;
    for (std::size_t level = 0; level < features.size(); ++level)
        levels.push_back(m_downward[level]->forward(features.at(level)));
    while (std::ssize(levels) < m_levels)
        levels.push_back(
            halved(levels.size() == features.size() ? m_downward.back()->forward(features.back()) : levels.back()));
    Levels upward = levels;
    for (const auto& [level, projection] : m_upward)
        upward[level] = projection->forward(features.at(level));
    for (const auto& round : m_rounds)
        upward = levels = round->forward(levels, upward);
    return levels;
}

} // namespace stoker::pose
