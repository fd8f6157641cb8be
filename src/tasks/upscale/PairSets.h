#pragma once

#include "engine/Task.h"

namespace stoker::upscale {

/// Samples are random crops, flipped and turned. Validation items are whole, or their middle if they are large.
[[nodiscard]] engine::TaskData openPairSets(const Settings& settings, const Progress& progress);

/// Items are whole, however large.
[[nodiscard]] engine::OpenedSet openPairsToScore(const Settings& settings, const Progress& progress);

} // namespace stoker::upscale
