#pragma once

#include "core/Random.h"
#include "formats/Obj.h"

namespace stoker::fluids {

// Both throw Error, naming `source`, for a mesh that would give no particle or too many.

/// Evenly scattered points, at the density that the published weights expect, with normals against those of the faces.
[[nodiscard]] Walls sampleSurface(const std::vector<formats::Triangle>& mesh, float radius, Random& random,
                                  const QString& source);
/// The points of a cubic lattice, a diameter apart, inside a closed mesh.
[[nodiscard]] Points sampleVolume(const std::vector<formats::Triangle>& mesh, float radius, const QString& source);

} // namespace stoker::fluids
