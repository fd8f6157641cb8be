#pragma once

#include "workspace/FileLock.h"
#include "workspace/RunFolder.h"

namespace stoker::workspace {

/// Ownership of a run. It ends with this object or its process, and no child process inherits it.
class RunLock {
public:
    /// Throws Error if the run has an owner, in this process or another. Clears what a dead owner left behind:
    /// temporary files and commands.
    explicit RunLock(const RunFolder& run);

    /// False once the folder has been moved, deleted or mounted anew.
    [[nodiscard]] bool guards(const RunFolder& run) const;
    /// Looking never keeps anyone from taking the lock.
    [[nodiscard]] static bool isHeld(const RunFolder& run);

private:
    FileLock m_lock;
};

} // namespace stoker::workspace
