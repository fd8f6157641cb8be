#pragma once

#include "engine/Task.h"

namespace stoker::segment {

/// Says which of some classes each pixel of a picture shows.
[[nodiscard]] std::unique_ptr<engine::Task> makeTask();

} // namespace stoker::segment
