#include "monitor/Storage.h"

#include "monitor/SystemFiles.h"

#include <QFileInfo>
#include <QStringList>

namespace stoker::monitor {

bool isUnderWsl(const QString& root)
{
    return readSystemFile(root + "/proc/sys/kernel/osrelease").contains("microsoft", Qt::CaseInsensitive);
}

Storage storageOf(const QString& path, const QString& root)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    const QString place = (real.isEmpty() ? path : real) + u'/';
    Storage storage;
    qsizetype longest = 0;
    for (const QString& mount : readSystemFile(root + "/proc/self/mountinfo").split('\n')) {
        // id parent device mounted-folder mount-point options... - type source options
        QString point = mount.section(' ', 4, 4).replace("\\040", " ");
        if (!point.endsWith(u'/'))
            point += u'/';
        if (place.startsWith(point) && point.size() >= longest) {
            longest = point.size();
            storage.fileSystem = mount.section(" - ", 1).section(' ', 0, 0);
        }
    }
    static const QStringList windows{"9p", "drvfs", "virtiofs"};
    static const QStringList network = QString("9p afs beegfs ceph cifs fuse.gcsfuse fuse.glusterfs fuse.rclone "
                                               "fuse.s3fs fuse.sshfs gpfs lustre nfs nfs4 smb3")
                                           .split(u' ');
    if (windows.contains(storage.fileSystem) && isUnderWsl(root))
        storage.kind = StorageKind::WindowsDrive;
    else if (network.contains(storage.fileSystem))
        storage.kind = StorageKind::Network;
    return storage;
}

} // namespace stoker::monitor
