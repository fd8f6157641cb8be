#pragma once

#include "engine/Task.h"

namespace stoker::app {

[[nodiscard]] const std::vector<std::shared_ptr<const engine::Task>>& allTasks();

/// Throws Error, listing the tasks that there are.
[[nodiscard]] const engine::Task& findTask(const QString& name);

} // namespace stoker::app
