#include "app/models/TaskList.h"

#include "core/Error.h"
#include "tasks/upscale/UpscaleTask.h"

namespace stoker::app {

const std::vector<std::shared_ptr<const engine::Task>>& allTasks()
{
    static const std::vector<std::shared_ptr<const engine::Task>> tasks{
        upscale::makeTask(),
    };
    return tasks;
}

const engine::Task& findTask(const QString& name)
{
    QStringList names;
    for (const auto& task : allTasks()) {
        names.append(task->description().name);
        if (names.back() == name)
            return *task;
    }
    throw Error(Message("This version of Stoker has no task “%1”. It has: %2.", name, names.join(", ")));
}

} // namespace stoker::app
