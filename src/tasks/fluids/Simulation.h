#pragma once

#include "core/Progress.h"
#include "tasks/fluids/FluidNetwork.h"
#include "tasks/fluids/Scene.h"

namespace stoker::fluids {

/// Whatever takes a fluid one time step on: the network, or free fall.
struct Stepper {
    std::function<Fluid(const Fluid&, const Obstacles&)> step;
    at::Device device = at::kCPU;
    Physics physics = {};
    Message name = {};
};

/// A copy of [points, 3] on any device.
[[nodiscard]] Points pointsOf(const at::Tensor& tensor);
/// Of one scene. `rows` is [points, 6], as kMotionKey or kWallsKey has them.
[[nodiscard]] Fluid fluidOfRows(const at::Tensor& rows);
[[nodiscard]] Obstacles obstaclesOfRows(const at::Tensor& rows);

struct SimulatedFrame {
    qint64 number = 0;
    formats::ParticleFrame particles = {};
    qint64 emitted = 0; ///< So far. Those that fell below the walls or stopped being finite are gone.
};

/// Calls `onFrame` before the first step and after each. Throws Error if it comes to have too many particles.
void simulate(const Stepper& stepper, const Scene& scene, qint64 steps,
              const std::function<void(const SimulatedFrame&)>& onFrame, const Progress& progress);

} // namespace stoker::fluids
