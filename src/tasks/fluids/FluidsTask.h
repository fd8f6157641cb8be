#pragma once

#include "engine/Task.h"

namespace stoker::fluids {

/// Simulating a liquid of particles.
[[nodiscard]] std::unique_ptr<engine::Task> makeTask();

} // namespace stoker::fluids
