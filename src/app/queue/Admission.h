#pragma once

#include "app/Queue.h"
#include "workspace/QueueFile.h"
#include "workspace/Workspace.h"

namespace stoker::app {

// From a request to jobs that do not depend on the moment or the working folder. Whatever can be refused now is, so
// that it does not fail in the night.

/// `replaced` names a job that they are to take the place of.
[[nodiscard]] workspace::StoredJobs admit(const NewRunRequest& request, const workspace::Workspace& workspace,
                                          const QString& replaced, const Progress& progress);
[[nodiscard]] workspace::StoredJob admit(const ResumeRequest& request, const workspace::Workspace& workspace,
                                         const Progress& progress);

} // namespace stoker::app
