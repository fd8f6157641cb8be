#include "tasks/fluids/FluidNetwork.h"

#include "nn/FullPrecision.h"

#include <ATen/ATen.h>

namespace stoker::fluids {

Fluid fallFreely(const Fluid& fluid, const Physics& physics)
{
    const at::Tensor gain = fluid.places.new_zeros({3});
    gain.select(0, 1).fill_(-physics.gravity * physics.timeStep);
    return {fluid.places + (fluid.velocities + gain / 2) * physics.timeStep, fluid.velocities + gain, fluid.scenes};
}

FluidNetwork::FluidNetwork(int64_t width, const Physics& physics, const at::Generator& generator)
    : m_physics(physics)
    , m_wallConv(register_module("conv0_obstacle", std::make_shared<ContinuousConv>(3, width, generator)))
{
    // The setting decides. This is for the authors' code, which reads it from the weights.
    register_buffer(kGravityKey, at::tensor({0.F, static_cast<float>(-physics.gravity), 0.F}));
    const std::array<int64_t, 4> inputs{4, 3 * width, 2 * width, 2 * width};
    const std::array<int64_t, 4> outputs{width, 2 * width, 2 * width, 3};
    for (std::size_t index = 0; index < m_stages.size(); ++index) {
        const std::string ending = index == 0 ? "0_fluid" : std::to_string(index);
        m_stages[index] = {
            register_module("conv" + ending,
                            std::make_shared<ContinuousConv>(inputs[index], outputs[index], generator)),
            register_module("dense" + ending, std::make_shared<nn::Dense>(inputs[index], outputs[index],
                                                                          nn::Initialisation::xavier(), generator))};
    }
}

Fluid FluidNetwork::step(const Fluid& fluid, const Obstacles& walls)
{
    constexpr double kOutputScale = 1.0 / 128;
    const nn::FullPrecision exact;
    const Fluid fallen = fallFreely(fluid, m_physics);
    const Cloud cloud{fallen.places.detach().to(at::kFloat), fluid.scenes};
    const Stencil among = findStencil(cloud, cloud, m_physics.reach());
    const auto through = [&](const Stage& stage, const at::Tensor& input) {
        const at::Tensor active = input.relu();
        return stage.conv->forward(among, active) + stage.dense->forward(active);
    };

    const at::Tensor features = at::constant_pad_nd(fallen.velocities, {1, 0}, 1);
    const at::Tensor first =
        at::cat({m_wallConv->forward(findStencil(walls.cloud, cloud, m_physics.reach()), walls.normals),
                 m_stages[0].conv->forward(among, features), m_stages[0].dense->forward(features)},
                1);
    const at::Tensor second = through(m_stages[1], first);
    const at::Tensor places =
        fallen.places + through(m_stages[3], through(m_stages[2], second) + second) * kOutputScale;
    return {places, (places - fluid.places) / m_physics.timeStep, fluid.scenes, among.neighbours};
}

} // namespace stoker::fluids
