#pragma once

#include "engine/Task.h"

namespace stoker::segment {

/// A run that knows what its masks mean keeps to that; a new one finds it out.
[[nodiscard]] engine::TaskData openMaskedSets(const Settings& settings, const Progress& progress);
[[nodiscard]] engine::OpenedSet openMaskedToScore(const Settings& settings, const Progress& progress);

} // namespace stoker::segment
