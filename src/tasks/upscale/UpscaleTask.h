#pragma once

#include "engine/Task.h"

namespace stoker::upscale {

/// Single-image super-resolution.
[[nodiscard]] std::unique_ptr<engine::Task> makeTask();

} // namespace stoker::upscale
