#pragma once

#include "engine/Task.h"

namespace stoker::pose {

/// Finds known objects in a photograph, and how each lies before the camera.
[[nodiscard]] std::unique_ptr<engine::Task> makeTask();

} // namespace stoker::pose
