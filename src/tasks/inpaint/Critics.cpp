#include "tasks/inpaint/Critics.h"

#include "nn/FullPrecision.h"
#include "nn/Wiring.h"
#include "tasks/inpaint/Generator.h"
#include "tasks/inpaint/HoledSet.h"
#include "tasks/inpaint/InpaintSettings.h"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/autograd.h>

namespace stoker::inpaint {
namespace {

/// Convolutions that each halve the picture. One that is given the pictures' size ends in one score for each.
template <typename Convolution>
class Halvings : public nn::Wired {
public:
    Halvings(int64_t channels, int64_t width, const std::vector<int64_t>& multiples, std::optional<cv::Size> size,
             const at::Generator& generator)
    {
        constexpr double kSlope = 0.2;
        std::vector<nn::LayerPointer> layers;
        cv::Size left = size.value_or(cv::Size());
        for (int number = 1; const int64_t multiple : multiples) {
            const nn::ConvShape shape{std::exchange(channels, multiple * width), multiple * width, 5, nn::Bias::With,
                                      2};
            layers.push_back(
                add<Convolution>("conv" + std::to_string(number++), shape, nn::Initialisation::xavier(), generator));
            layers.push_back(nn::leakyRelu(kSlope));
            left = {(left.width + 1) / 2, (left.height + 1) / 2};
        }
        if (size)
            layers.push_back(
                add<nn::Dense>("score", channels * left.area(), 1, nn::Initialisation::xavier(), generator));
        wire(nn::chain(layers));
    }
};

/// Scores in float32. `holes` is repeated for a batch of several versions, and is undefined if the network takes none.
at::Tensor judge(nn::Layer& network, const at::Tensor& pictures, const at::Tensor& holes)
{
    const at::Tensor input =
        holes.defined() ? at::cat({pictures, holes.repeat({pictures.size(0) / holes.size(0), 1, 1, 1})}, 1) : pictures;
    return network.forward(input.contiguous(at::MemoryFormat::ChannelsLast)).to(at::kFloat);
}

/// Yu et al., 2019: every value of the last layer is a score, under the hinge loss.
class PatchCritic : public Critic {
public:
    PatchCritic(const Settings& settings, const at::Generator& generator)
        : m_seesHoles(settings[kCriticSeesHole])
        , m_network(register_module("patch", std::make_shared<Halvings<nn::SpectralConv2d>>(
                                                 m_seesHoles ? 4 : 3, settings[kCriticWidth],
                                                 std::vector<int64_t>{1, 2, 4, 4, 4, 4}, std::nullopt, generator)))
    {}

    engine::LossTerms ownLosses(const HoledBatch& batch, const at::Tensor& filled) override
    {
        const std::vector<at::Tensor> scores = scoresOf(batch, at::cat({batch.pictures, filled})).chunk(2);
        return {{"discriminator", ((1 - scores[0]).relu().mean() + (1 + scores[1]).relu().mean()) / 2},
                {"d_real", scores[0].mean(), 0},
                {"d_fake", scores[1].mean(), 0}};
    }

    at::Tensor generatorLoss(const HoledBatch& batch, const at::Tensor& filled) override
    {
        return -scoresOf(batch, filled).mean();
    }

private:
    [[nodiscard]] at::Tensor scoresOf(const HoledBatch& batch, const at::Tensor& pictures) const
    {
        return judge(*m_network, pictures, m_seesHoles ? batch.holes : at::Tensor());
    }

    bool m_seesHoles;
    nn::LayerPointer m_network;
};

/// Yu et al., 2018: one critic of the whole picture and one of the box, under WGAN-GP.
class WassersteinCritics : public Critic {
public:
    WassersteinCritics(const Settings& settings, const at::Generator& generator)
        : m_seesHoles(settings[kCriticSeesHole])
        , m_globalWeight(settings[kGlobalWeight])
        , m_penaltyWeight(settings[kPenaltyWeight])
        , m_local(register_module("local", std::make_shared<Halvings<nn::Conv2d>>(3, settings[kCriticWidth],
                                                                                  std::vector<int64_t>{1, 2, 4, 8},
                                                                                  boxSizeOf(settings), generator)))
        , m_global(register_module("global", std::make_shared<Halvings<nn::Conv2d>>(
                                                 m_seesHoles ? 4 : 3, settings[kCriticWidth],
                                                 std::vector<int64_t>{1, 2, 4, 4}, sampleSizeOf(settings), generator)))
    {}

    engine::LossTerms ownLosses(const HoledBatch& batch, const at::Tensor& filled) override
    {
        const auto local = [&](const at::Tensor& boxes) { return judge(*m_local, boxes, {}); };
        const auto global = [&](const at::Tensor& pictures) { return judgeWhole(batch, pictures); };
        const Verdict inBox =
            weigh(local, batch.inBoxes(batch.pictures), batch.inBoxes(filled), batch.inBoxes(batch.holes));
        const Verdict inWhole = weigh(global, batch.pictures, filled, batch.holes);
        return {{"critic_local", inBox.gap},
                {"critic_global", inWhole.gap},
                {"gradient_penalty", inBox.penalty + inWhole.penalty, m_penaltyWeight}};
    }

    at::Tensor generatorLoss(const HoledBatch& batch, const at::Tensor& filled) override
    {
        return -(m_globalWeight * judgeWhole(batch, filled).mean() + judge(*m_local, batch.inBoxes(filled), {}).mean());
    }

private:
    struct Verdict {
        at::Tensor gap;     ///< By how much the filled pictures score above the true ones.
        at::Tensor penalty; ///< For the slope inside the hole.
    };

    [[nodiscard]] static Verdict weigh(const std::function<at::Tensor(const at::Tensor&)>& critic,
                                       const at::Tensor& truth, const at::Tensor& filled, const at::Tensor& holes)
    {
        // The root of 0, for a sample with no hole, has no gradient.
        constexpr double kLeastSquaredSlope = 1e-12;
        const std::vector<at::Tensor> scores = critic(at::cat({truth, filled})).chunk(2);
        const at::Tensor between =
            at::lerp(truth, filled, at::rand({truth.size(0), 1, 1, 1}, truth.options())).requires_grad_();
        const at::Tensor slopes =
            torch::autograd::grad({critic(between).sum()}, {between}, {}, /*retain_graph=*/true, /*create_graph=*/true)
                .front();
        const at::Tensor steepness = ((slopes.square() * holes).sum({1, 2, 3}) + kLeastSquaredSlope).sqrt();
        return {scores[1].mean() - scores[0].mean(), (steepness - 1).square().mean()};
    }

    [[nodiscard]] at::Tensor judgeWhole(const HoledBatch& batch, const at::Tensor& pictures) const
    {
        return judge(*m_global, pictures, m_seesHoles ? batch.holes : at::Tensor());
    }

    bool m_seesHoles;
    double m_globalWeight;
    double m_penaltyWeight;
    nn::LayerPointer m_local;
    nn::LayerPointer m_global;
};

} // namespace

HoledBatch HoledBatch::of(const data::Tensors& batch, cv::Size box)
{
    const at::Tensor pictures = toSignedRange(batch.at(kImageKey));
    const auto picking = [&](int64_t axis, int64_t length) {
        const at::Tensor& corners = batch.at(kBoxKey);
        const at::Tensor places =
            corners.select(1, axis).view({-1, 1, 1, 1}) + at::arange(length, corners.options()).view({-1, 1});
        return (places == at::arange(pictures.size(2 + axis), corners.options())).to(at::kFloat);
    };
    return {pictures, toHoles(batch.at(kHoleKey)), picking(0, box.height), picking(1, box.width).transpose(2, 3)};
}

at::Tensor HoledBatch::inBoxes(const at::Tensor& planes) const
{
    const nn::FullPrecision full;
    return at::matmul(at::matmul(boxRows, planes), boxColumns);
}

std::shared_ptr<Critic> buildCritic(const Settings& settings, const at::Generator& generator)
{
    if (settings[kCritic] == "wgan-gp")
        return std::make_shared<WassersteinCritics>(settings, generator);
    return std::make_shared<PatchCritic>(settings, generator);
}

} // namespace stoker::inpaint
