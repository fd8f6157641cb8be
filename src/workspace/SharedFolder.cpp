#include "workspace/SharedFolder.h"

#include "core/Error.h"
#include "core/Random.h"

#include <QDir>

#include <sys/stat.h>
#include <unistd.h>

namespace stoker::workspace {

namespace {

QString sharedRoot()
{
    const QString shared = QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath();
    return shared + "/stoker-" + QString::number(::geteuid());
}

} // namespace

QString sharedPathFor(const QString& key)
{
    return sharedRoot() + u'/' + QString::number(stableHash(key.toUtf8()), 16);
}

/// Anyone can make a folder of that name, and could then steer a run.
bool isSharedFolderPrivate()
{
    struct stat status = {};
    return ::lstat(QFile::encodeName(sharedRoot()), &status) == 0 && S_ISDIR(status.st_mode)
           && status.st_uid == ::geteuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

void makeSharedFolder()
{
    ::mkdir(QFile::encodeName(sharedRoot()), S_IRWXU);
    if (!isSharedFolderPrivate())
        throw StorageError(Message("%1 is not a private folder of yours.", sharedRoot()));
}

} // namespace stoker::workspace
