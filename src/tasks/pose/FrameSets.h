#pragma once

#include "engine/Task.h"

namespace stoker::pose {

/// As Task::openData(). A new run learns the objects of its training frames; any other keeps those that it has.
[[nodiscard]] engine::TaskData openFrameSets(const Settings& settings, const Progress& progress);
[[nodiscard]] engine::OpenedSet openFramesToScore(const Settings& settings, const Progress& progress);

} // namespace stoker::pose
