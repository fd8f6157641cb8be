#pragma once

#include "engine/Task.h"

namespace stoker::classify {

/// A run that has its classes keeps them; a new one takes them from its training pictures.
[[nodiscard]] engine::TaskData openLabelledSets(const Settings& settings, const Progress& progress);
[[nodiscard]] engine::OpenedSet openLabelledToScore(const Settings& settings, const Progress& progress);

} // namespace stoker::classify
