#pragma once

#include "engine/Task.h"

namespace stoker::test {

/// A task's data, opened as for a new run.
struct Opened {
    Opened(const engine::Task& task, const Assignments& changes)
        : settings(engine::schemaOf(task).defaults())
    {
        for (const Assignment& change : changes)
            settings.merge(engine::schemaOf(task).parse({change}));
        data = task.openData(settings, {});
        settings.merge(data.derived);
        for (const Finding& finding : data.findings)
            messages += finding.message.text() + u'\n';
    }

    Settings settings;
    engine::TaskData data;
    QString messages;
};

} // namespace stoker::test
