#pragma once

#include "engine/Task.h"

namespace stoker::fluids {

/// Each file is an item, and a scene's files stay on one side of the hold-out.
[[nodiscard]] engine::TaskData openRecordingSets(const Settings& settings, const Progress& progress);
/// Each scene is an item, made of its consecutive files.
[[nodiscard]] engine::OpenedSet openRecordingsToScore(const Settings& settings, const Progress& progress);

} // namespace stoker::fluids
