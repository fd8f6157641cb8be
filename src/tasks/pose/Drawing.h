#pragma once

#include "core/Preview.h"
#include "tasks/pose/Detection.h"
#include "tasks/pose/Objects.h"

namespace stoker::pose {

/// The view with its longer side at `side`, and a 3D box on each instance: green for the true ones, and magenta for
/// those found. A dot marks the same corner of each, so that half a turn shows.
[[nodiscard]] Picture withBoxes(const View& view, int side, const std::vector<KnownObject>& objects,
                                const Instances& truths, const Instances& found);

} // namespace stoker::pose
