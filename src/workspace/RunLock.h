#pragma once

#include "workspace/RunFolder.h"

namespace stoker::workspace {

/// Ownership of a run. It ends with this object or its process, and no child process inherits it.
class RunLock {
public:
    /// Throws Error if the run has an owner, in this process or another. Clears what a dead owner left behind:
    /// temporary files and commands.
    explicit RunLock(const RunFolder& run);
    RunLock(RunLock&& other) noexcept;
    RunLock& operator=(RunLock&& other) noexcept;
    ~RunLock();

    /// Looking never keeps anyone from taking the lock.
    [[nodiscard]] static bool isHeld(const RunFolder& run);

private:
    int m_descriptor = -1;
};

} // namespace stoker::workspace
