#pragma once

#include "engine/Task.h"

namespace stoker::classify {

/// Says which of some classes a picture shows.
[[nodiscard]] std::unique_ptr<engine::Task> makeTask();

} // namespace stoker::classify
