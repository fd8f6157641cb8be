#pragma once

#include "formats/ParticleFile.h"
#include "tasks/fluids/FluidSettings.h"

namespace stoker::fluids {

/// One time step of a liquid in a closed box, by Macklin and Müller's position-based fluids: each particle is moved
/// until the density around it is no more than at rest.
void solveStep(formats::ParticleFrame& liquid, const Bounds& box, const Physics& physics);

/// A block of liquid thrown into a box. Each number gives the same scene every time.
[[nodiscard]] formats::Recording sampleRecording(quint64 number, qint64 particles, const Physics& physics);

} // namespace stoker::fluids
