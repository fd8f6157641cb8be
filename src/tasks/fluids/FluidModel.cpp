#include "tasks/fluids/FluidModel.h"

#include "engine/TrainingState.h"
#include "tasks/fluids/RecordingSet.h"
#include "tasks/fluids/Rollouts.h"

#include <ATen/ATen.h>

namespace stoker::fluids {
namespace {

constexpr auto kFluidNetworkName = "network";

/// The rows of a padded batch that are in use, and the sample that each is of.
std::pair<at::Tensor, at::Tensor> unpadded(const at::Tensor& padded, const at::Tensor& counts)
{
    const at::Tensor used = (at::arange(padded.size(1), counts.options()) < counts.unsqueeze(1)).nonzero();
    return {padded.flatten(0, 1).index_select(0, used.select(1, 0) * padded.size(1) + used.select(1, 1)),
            used.select(1, 0).contiguous()};
}

class FluidModel : public Simulating<engine::Model> {
public:
    FluidModel(const Settings& settings, const at::Generator& generator)
        : Simulating(settings)
        , m_physics(Physics::of(settings))
        , m_network(std::make_shared<FluidNetwork>(settings[kChannels], m_physics, generator))
    {}

    std::vector<engine::Network> networks() override { return {{kFluidNetworkName, m_network}}; }

    engine::StepPlan plan() override
    {
        return {.updates = {{kFluidNetworkName, [this](data::Tensors& batch) { return losses(batch); }}},
                .divisible = true};
    }

    [[nodiscard]] Findings adapt(formats::StoredTensors& weights, const Settings& madeWith) override
    {
        if (madeWith[kGravity] == m_physics.gravity)
            return {};
        weights.erase(FluidNetwork::kGravityKey);
        weights.merge(engine::store({*engine::weightsOf(networks().front()).find(FluidNetwork::kGravityKey)}));
        return {{Severity::Note, Message("The weights were made with a gravity of %1, and this run has %2.",
                                         madeWith[kGravity], m_physics.gravity)}};
    }

private:
    [[nodiscard]] Stepper stepper() const override
    {
        return {
            [network = m_network](const Fluid& fluid, const Obstacles& walls) { return network->step(fluid, walls); },
            m_network->buffers().front().device(), m_physics, Message("Model")};
    }

    /// All samples go through the network as one fluid of several scenes.
    [[nodiscard]] engine::LossTerms losses(const data::Tensors& batch) const
    {
        constexpr double kLossScale = 128;
        constexpr double kUsualNeighbours = 40;
        const at::Tensor& counts = batch.at(kCountsKey);
        const auto [motion, scenes] = unpadded(batch.at(kMotionKey), counts.select(1, 0));
        const auto [wallRows, wallScenes] = unpadded(batch.at(kWallsKey), counts.select(1, 1));
        Obstacles walls = obstaclesOfRows(wallRows);
        walls.cloud.scenes = wallScenes;
        Fluid fluid = fluidOfRows(motion.select(1, 0));
        fluid.scenes = scenes;
        const at::Tensor shares =
            kLossScale / (counts.select(1, 0) * counts.size(0)).index_select(0, scenes).to(motion.scalar_type());

        engine::LossTerms terms;
        for (int64_t frame = 1; const char* name : {"step_1", "step_2"}) {
            fluid = m_network->step(fluid, walls);
            const at::Tensor squared = (fluid.places - motion.select(1, frame++).slice(1, 0, 3)).square().sum(1);
            terms.push_back({name,
                             (shares * (fluid.neighbours / -kUsualNeighbours).exp() * (squared + 1e-9).pow(0.25)).sum(),
                             0.5});
        }
        return terms;
    }

    Physics m_physics;
    std::shared_ptr<FluidNetwork> m_network;
};

} // namespace

std::unique_ptr<engine::Model> buildFluidModel(const Settings& settings, const at::Generator& generator)
{
    return std::make_unique<FluidModel>(settings, generator);
}

std::optional<engine::RecognisedNetwork> recogniseFluidNetwork(const formats::StoredTensors& tensors)
{
    const auto kernel = tensors.find("conv0_fluid.kernel");
    const auto gravity = tensors.find(FluidNetwork::kGravityKey);
    if (kernel == tensors.end() || gravity == tensors.end())
        return std::nullopt;
    const std::vector<qint64>& shape = kernel->second.shape;
    if (shape.size() != 5 || shape != std::vector<qint64>{kFilterSide, kFilterSide, kFilterSide, 4, shape.back()})
        throw Error(Message("a fluid network with other filters, or with further inputs such as viscosity"));
    const at::Tensor pull = at::empty({3});
    engine::load({{FluidNetwork::kGravityKey, pull}}, {*gravity}, gravity->first);
    if (pull[0].item<float>() != 0 || pull[2].item<float>() != 0)
        throw Error(Message("a fluid network whose gravity is not along y"));
    engine::RecognisedNetwork network{kFluidNetworkName, {}, tensors};
    network.settings.set(kChannels, shape.back());
    network.settings.set(kGravity, QString::number(-pull[1].item<float>()).toDouble());
    return network;
}

} // namespace stoker::fluids
