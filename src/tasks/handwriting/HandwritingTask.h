#pragma once

#include "engine/Task.h"

namespace stoker::handwriting {

/// Writing a text as strokes of a pen.
[[nodiscard]] std::unique_ptr<engine::Task> makeTask();

} // namespace stoker::handwriting
