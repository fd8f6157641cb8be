#pragma once

#include "workspace/FileLock.h"

namespace stoker::workspace {

/// While it lives, the workspace's queue starts no job, since a run that has no owner yet is about to take a device.
/// It changes nothing in the workspace, and ends with its process.
class QueueHold {
public:
    /// Never throws: where it cannot be had, it holds nothing.
    explicit QueueHold(const QString& workspacePath);
    ~QueueHold();
    Q_DISABLE_COPY_MOVE(QueueHold)

    [[nodiscard]] static bool isHeld(const QString& workspacePath);

private:
    QString m_path;
    std::optional<FileLock> m_lock;
};

} // namespace stoker::workspace
