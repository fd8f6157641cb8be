#include "tasks/pose/EfficientPose.h"

#include "data/Images.h"
#include "nn/FullPrecision.h"
#include "nn/Wiring.h"
#include "tasks/pose/Anchors.h"
#include "tasks/pose/PoseSettings.h"

#include <ATen/ATen.h>

namespace stoker::pose {
namespace {

using NormMaker = std::function<nn::LayerPointer()>;

/// Convolutions that all its uses share, with normalisations for each use.
class Tower : public torch::nn::Module {
public:
    Tower(int64_t inputs, int64_t width, int64_t depth, int64_t uses, const NormMaker& makeNorm,
          const at::Generator& generator)
    {
        std::vector<nn::LayerPointer> convs;
        for (int64_t layer = 0; layer < depth; ++layer)
            convs.push_back(
                register_module("conv" + std::to_string(layer),
                                std::make_shared<SeparableConv>(layer == 0 ? inputs : width, width, generator)));
        for (int64_t use = 0; use < uses; ++use) {
            std::vector<nn::LayerPointer> layers;
            for (int64_t layer = 0; layer < depth; ++layer)
                layers.insert(layers.end(),
                              {convs[layer],
                               register_module("norm" + std::to_string(layer) + '_' + std::to_string(use), makeNorm()),
                               nn::swish()});
            m_uses.push_back(nn::chain(layers));
        }
    }

    [[nodiscard]] at::Tensor forward(const at::Tensor& input, std::size_t use) const
    {
        return m_uses[use]->forward(input);
    }

private:
    std::vector<nn::LayerPointer> m_uses;
};

struct HeadShape {
    int64_t values = 0; ///< For each anchor.
    double start = 0;
};

/// Eight bits of mantissa would place an object to no better than 4 mm in a metre.
at::Tensor inFloat(nn::Layer& head, const at::Tensor& features)
{
    const nn::FullPrecision full;
    return head.forward(features.to(at::kFloat));
}

/// Of about 16 channels each.
int64_t groupsIn(int64_t channels)
{
    int64_t groups = std::max<int64_t>(channels / 16, 1);
    while (channels % groups != 0)
        --groups;
    return groups;
}

} // namespace

class EfficientPose::Subnet : public torch::nn::Module {
public:
    Subnet(const Scaling& scaling, std::vector<HeadShape> heads, int64_t refinements, const NormMaker& makeNorm,
           const at::Generator& generator)
        : m_shapes(std::move(heads))
        , m_refinements(refinements)
        , m_trunk(register_module("trunk", std::make_shared<Tower>(scaling.width, scaling.width, scaling.subnetDepth,
                                                                   scaling.levels, makeNorm, generator)))
    {
        constexpr double kHeadGain = 0.1;
        const auto addHead = [&](const char* key, std::vector<nn::LayerPointer>& list, int64_t values, double start) {
            list.push_back(register_module(key + std::to_string(list.size()),
                                           std::make_shared<SeparableConv>(scaling.width, Anchors::kPerCell * values,
                                                                           generator, kHeadGain, start)));
        };
        int64_t channels = scaling.width;
        for (const auto [values, start] : m_shapes) {
            addHead("head", m_heads, values, start);
            if (refinements > 0)
                addHead("correction", m_corrections, values, 0);
            channels += Anchors::kPerCell * values;
        }
        if (refinements > 0)
            m_refiner =
                register_module("refiner", std::make_shared<Tower>(channels, scaling.width, scaling.subnetDepth - 1,
                                                                   scaling.levels * refinements, makeNorm, generator));
    }

    /// For each head, [batch, anchors, values].
    [[nodiscard]] std::vector<at::Tensor> forward(const Levels& levels) const
    {
        std::vector<Levels> byHead(m_heads.size());
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const std::vector<at::Tensor> estimates = estimate(levels[level], level);
            for (std::size_t head = 0; head < m_heads.size(); ++head)
                byHead[head].push_back(
                    estimates[head].permute({0, 2, 3, 1}).reshape({levels[level].size(0), -1, m_shapes[head].values}));
        }
        std::vector<at::Tensor> outputs;
        for (const Levels& parts : byHead)
            outputs.push_back(at::cat(parts, 1));
        return outputs;
    }

private:
    [[nodiscard]] std::vector<at::Tensor> estimate(const at::Tensor& input, std::size_t level) const
    {
        const at::Tensor features = m_trunk->forward(input, level);
        std::vector<at::Tensor> estimates;
        for (const nn::LayerPointer& head : m_heads)
            estimates.push_back(inFloat(*head, features));
        for (int64_t step = 0; step < m_refinements; ++step) {
            std::vector<at::Tensor> known{features};
            for (const at::Tensor& earlier : estimates)
                known.push_back(earlier.to(features.dtype()));
            const at::Tensor review = m_refiner->forward(at::cat(known, 1), level * m_refinements + step);
            for (std::size_t head = 0; head < estimates.size(); ++head)
                estimates[head] = estimates[head] + inFloat(*m_corrections[head], review);
        }
        return estimates;
    }

    std::vector<HeadShape> m_shapes;
    int64_t m_refinements;
    std::shared_ptr<Tower> m_trunk;
    std::shared_ptr<Tower> m_refiner;
    std::vector<nn::LayerPointer> m_heads;
    std::vector<nn::LayerPointer> m_corrections;
};

EfficientPose::EfficientPose(const Settings& settings, const at::Generator& generator)
    : m_scaling(nn::normaliseAsImageNet())
{
    Scaling scaling = Scaling::of(settings);
    scaling.backbone.norm.isFrozen = settings[kFreezeNorm];
    const nn::NormOptions norm{.epsilon = 1e-4, .momentum = settings[kNormMomentum], .isFrozen = settings[kFreezeNorm]};
    m_backbone = register_module(kBackbone, std::make_shared<nn::EfficientNet>(scaling.backbone, generator));
    m_pyramid =
        register_module("pyramid", std::make_shared<Pyramid>(PyramidShape{m_backbone->channels(), scaling.levels,
                                                                          scaling.width, scaling.pyramidLayers, norm},
                                                             generator));

    const NormMaker byBatch = [&] { return std::make_shared<nn::BatchNorm>(scaling.width, norm); };
    const NormMaker byGroup = [&] {
        return std::make_shared<nn::GroupNorm>(scaling.width, groupsIn(scaling.width), 1e-3);
    };
    const auto subnet = [&](const char* key, std::vector<HeadShape> heads, int64_t refinements,
                            const NormMaker& makeNorm) {
        return register_module(key,
                               std::make_shared<Subnet>(scaling, std::move(heads), refinements, makeNorm, generator));
    };
    const int64_t refinements = std::max<int64_t>(scaling.subnetDepth - 2, 1);
    m_classes = subnet("classes", {{settings[kObjectIds].size(), -std::log(99.0)}}, 0, byBatch);
    m_boxes = subnet("boxes", {{4}}, 0, byBatch);
    m_rotation = subnet("rotation", {{3}}, refinements, byGroup);
    m_translation = subnet("translation", {{2}, {1, settings[kUsualDistance] / 1000}}, refinements, byGroup);
}

Outputs EfficientPose::forward(const at::Tensor& pictures)
{
    const Levels levels = m_pyramid->forward(m_backbone->forward(m_scaling->forward(data::toUnitRange(pictures))));
    const std::vector<at::Tensor> translation = m_translation->forward(levels);
    return {m_classes->forward(levels)[0], m_boxes->forward(levels)[0], m_rotation->forward(levels)[0], translation[0],
            translation[1]};
}

} // namespace stoker::pose
