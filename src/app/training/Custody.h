#pragma once

#include "app/training/Sitting.h"

namespace stoker::app {

/// Takes an open run through as many sittings as its user asks for, without ever letting go of it. Changing its
/// settings and releasing its device are a save and a resume, so they are as exact as any other resume.
class Custody {
public:
    Custody(workspace::Workspace workspace, OpenRun run, const Attendants& attendants, Progress progress);

    [[nodiscard]] Ended run();

private:
    /// If that fails, the run stays where it is.
    void moveTo(const QString& workspacePath);
    void reopen();
    void waitWhileReleased(const workspace::RunFolder& folder, const RunStatus& status);

    workspace::Workspace m_workspace;
    OpenRun m_run;
    Attendants m_attendants;
    Progress m_progress;
};

} // namespace stoker::app
