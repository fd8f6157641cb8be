#include "workspace/Staging.h"

#include "core/Error.h"
#include "workspace/RunLock.h"

#include <QDir>
#include <QFileInfo>

namespace stoker::workspace {
namespace {

constexpr QLatin1String kStagingPrefix(".staging-");
/// A staging folder exists for a moment before the run in it is locked.
constexpr qint64 kStagingGraceSeconds = 60;

} // namespace

Staging::Staging(const QString& parent)
    : m_folder(parent + '/' + kStagingPrefix + "XXXXXX")
{
    if (!m_folder.isValid())
        throw StorageError(Message("Cannot write in %1: %2.", parent, m_folder.errorString()));
}

void Staging::removeIfAbandoned(const QString& parent, const QString& name)
{
    if (!name.startsWith(kStagingPrefix))
        return;
    const QFileInfo entry(parent + '/' + name);
    if (entry.isSymLink() || entry.lastModified().secsTo(QDateTime::currentDateTimeUtc()) < kStagingGraceSeconds)
        return;
    QDir folder(entry.filePath());
    for (const QString& run : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (RunLock::isHeld(RunFolder(folder.path() + '/' + run)))
            return;
    }
    folder.removeRecursively();
}

} // namespace stoker::workspace
