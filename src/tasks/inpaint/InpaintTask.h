#pragma once

#include "engine/Task.h"

namespace stoker::inpaint {

/// Fills holes in pictures.
[[nodiscard]] std::unique_ptr<engine::Task> makeTask();

} // namespace stoker::inpaint
