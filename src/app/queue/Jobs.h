#pragma once

#include "app/Queue.h"
#include "workspace/QueueFile.h"
#include "workspace/Workspace.h"

namespace stoker::app {

/// The runs whose weights a request names, if it names any that way: "a" for a@best.
[[nodiscard]] QStringList sourcesOf(const NewRunRequest& request);

/// Whether better weights of that name are still to come: from a job that has not ended well, or a run that is
/// training.
[[nodiscard]] bool isUnfinished(const QString& name, const std::vector<Job>& jobs,
                                const workspace::Workspace& workspace);

/// As they stand now, given their runs. Without a runner, none is running on the queue's behalf.
[[nodiscard]] std::vector<Job> presentJobs(const workspace::StoredJobs& stored, const workspace::Workspace& workspace,
                                           bool hasRunner);

/// What starts the job, or goes on with it.
[[nodiscard]] TrainingRequest nextRequestOf(const Job& job);

} // namespace stoker::app
