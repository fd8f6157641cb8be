#pragma once

#include "engine/Task.h"

namespace stoker::app {

using Tasks = std::vector<std::shared_ptr<const engine::Task>>;

[[nodiscard]] const Tasks& allTasks();

/// For a program that brings a task of its own. No other thread may be using the list.
void addTask(std::unique_ptr<const engine::Task> task);

/// Throws Error, listing the tasks that there are.
[[nodiscard]] const engine::Task& findTask(const QString& name);

} // namespace stoker::app
