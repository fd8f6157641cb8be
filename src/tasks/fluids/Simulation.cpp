#include "tasks/fluids/Simulation.h"

#include "data/Cut.h"

#include <ATen/ATen.h>

namespace stoker::fluids {
namespace {

at::Tensor rowsOf(const Points& places, const Points& vectors, at::Device device)
{
    const at::Tensor both = at::empty({2, std::ssize(places), 3});
    std::ranges::copy(vectors, std::ranges::copy(places, data::elementsOf<Point>(both).begin()).out);
    return both.transpose(0, 1).flatten(1).to(device);
}

void dropLost(formats::ParticleFrame& particles, float floor)
{
    std::size_t kept = 0;
    for (std::size_t index = 0; index < particles.positions.size(); ++index) {
        if (particles.positions[index].isFinite() && particles.positions[index].y >= floor) {
            particles.positions[kept] = particles.positions[index];
            particles.velocities[kept++] = particles.velocities[index];
        }
    }
    particles.positions.resize(kept);
    particles.velocities.resize(kept);
}

} // namespace

Points pointsOf(const at::Tensor& tensor)
{
    const at::Tensor onHost = tensor.cpu().contiguous();
    const std::span points = data::elementsOf<const Point>(onHost);
    return {points.begin(), points.end()};
}

Fluid fluidOfRows(const at::Tensor& rows)
{
    return {rows.slice(1, 0, 3).contiguous(), rows.slice(1, 3).contiguous(), rows.new_zeros({rows.size(0)}, at::kLong)};
}

Obstacles obstaclesOfRows(const at::Tensor& rows)
{
    const Fluid parts = fluidOfRows(rows);
    return {{parts.places, parts.scenes}, parts.velocities};
}

void simulate(const Stepper& stepper, const Scene& scene, qint64 steps,
              const std::function<void(const SimulatedFrame&)>& onFrame, const Progress& progress)
{
    constexpr qint64 kStepsBetweenSweeps = 10;
    constexpr float kDepthOfLoss = 0.05F;
    const Obstacles walls = obstaclesOfRows(rowsOf(scene.walls.points, scene.walls.normals, stepper.device));
    const Bounds bounds = Bounds().add(scene.walls.points);
    const float floor = scene.walls.points.empty()
                            ? -INFINITY
                            : bounds.lowest.y - std::max(kDepthOfLoss * bounds.size().y, stepper.physics.reach());
    for (SimulatedFrame frame;; ++frame.number) {
        progress.report(frame.number, steps);
        formats::ParticleFrame& particles = frame.particles;
        for (const Emitter& emitter : scene.emitters) {
            if (!emitter.emitsAt(frame.number))
                continue;
            std::ranges::copy(emitter.particles.positions, std::back_inserter(particles.positions));
            std::ranges::copy(emitter.particles.velocities, std::back_inserter(particles.velocities));
            frame.emitted += std::ssize(emitter.particles.positions);
        }
        if (std::ssize(particles.positions) > formats::kMaxParticles)
            throw Error(Message("At step %1 the scene has over %2 particles. Let its fluids stop sooner.", frame.number,
                                formats::kMaxParticles));
        onFrame(frame);
        if (frame.number == steps)
            return;
        if (particles.positions.empty())
            continue;
        const Fluid next =
            stepper.step(fluidOfRows(rowsOf(particles.positions, particles.velocities, stepper.device)), walls);
        particles = {pointsOf(next.places), pointsOf(next.velocities)};
        if (frame.number % kStepsBetweenSweeps == 0)
            dropLost(particles, floor);
    }
}

} // namespace stoker::fluids
