#pragma once

#include "engine/Task.h"

namespace stoker::inpaint {

// As Task::openData() and Task::openTestSet().
[[nodiscard]] engine::TaskData openHoledSets(const Settings& settings, const Progress& progress);
[[nodiscard]] engine::OpenedSet openHoledToScore(const Settings& settings, const Progress& progress);

} // namespace stoker::inpaint
