#include "app/models/TaskList.h"

#include "core/Error.h"
#include "tasks/classify/ClassifyTask.h"
#include "tasks/fluids/FluidsTask.h"
#include "tasks/handwriting/HandwritingTask.h"
#include "tasks/inpaint/InpaintTask.h"
#include "tasks/pose/PoseTask.h"
#include "tasks/segment/SegmentTask.h"
#include "tasks/upscale/UpscaleTask.h"

namespace stoker::app {

namespace {

Tasks& listedTasks()
{
    static Tasks tasks{
        upscale::makeTask(), classify::makeTask(),    segment::makeTask(), inpaint::makeTask(),
        pose::makeTask(),    handwriting::makeTask(), fluids::makeTask(),
    };
    return tasks;
}

} // namespace

const Tasks& allTasks()
{
    return listedTasks();
}

void addTask(std::unique_ptr<const engine::Task> task)
{
    listedTasks().push_back(std::move(task));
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
