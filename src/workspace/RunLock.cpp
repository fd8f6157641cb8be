#include "workspace/RunLock.h"

#include "core/Error.h"
#include "workspace/Disk.h"

#include <QFile>

namespace stoker::workspace {
namespace {

FileLock takeOwnership(const RunFolder& run)
{
    std::optional<FileLock> lock = FileLock::tryTake(run.lockPath(), LockedPart::Ownership);
    if (!lock)
        throw Error(Message("The run \"%1\" is already training. Stop it first.", run.name()));
    return std::move(*lock);
}

void removeTemporaryFiles(const QString& folder)
{
    for (const QString& name : listFolder(folder)) {
        if (name.startsWith('.') && name.endsWith(".tmp"))
            QFile::remove(folder + '/' + name);
    }
}

} // namespace

RunLock::RunLock(const RunFolder& run)
    : m_lock(takeOwnership(run))
{
    [[maybe_unused]] const std::vector<Request> meantForTheLastOwner = run.takeRequests();
    // Anyone may be writing the record, through a temporary file of their own.
    const FileLock recordLock = FileLock::waitFor(run.lockPath(), LockedPart::Record);
    for (const QString& folder : {run.path(), run.checkpointsFolder(), run.previewsFolder()})
        removeTemporaryFiles(folder);
}

bool RunLock::guards(const RunFolder& run) const
{
    return m_lock.isOn(run.lockPath());
}

bool RunLock::isHeld(const RunFolder& run)
{
    return FileLock::isHeld(run.lockPath(), LockedPart::Ownership);
}

} // namespace stoker::workspace
