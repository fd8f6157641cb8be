#include "workspace/QueueHold.h"

#include "core/Error.h"
#include "workspace/SharedFolder.h"

#include <QDir>
#include <QUuid>

namespace stoker::workspace {

namespace {

QString holdPrefix(const QString& workspacePath)
{
    return sharedPathFor(workspacePath) + ".hold-";
}

} // namespace

QueueHold::QueueHold(const QString& workspacePath)
    : m_path(holdPrefix(workspacePath) + QUuid::createUuid().toString(QUuid::Id128))
{
    try {
        makeSharedFolder();
        m_lock = FileLock::tryTake(m_path, LockedPart::Ownership);
    } catch (const Error&) {
        return;
    }
}

QueueHold::~QueueHold()
{
    if (m_lock)
        QFile::remove(m_path);
}

bool QueueHold::isHeld(const QString& workspacePath)
{
    const QFileInfo prefix(holdPrefix(workspacePath));
    return isSharedFolderPrivate()
           && std::ranges::any_of(
               prefix.dir().entryInfoList({prefix.fileName() + u'*'}, QDir::Files),
               [](const QFileInfo& hold) { return FileLock::isHeld(hold.filePath(), LockedPart::Ownership); });
}

} // namespace stoker::workspace
