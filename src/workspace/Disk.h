#pragma once

#include <QStringList>

#include <optional>

namespace stoker::workspace {

/// What the file system says about a file or folder: enough to notice a change without reading it.
struct FileStamp {
    quint64 inode = 0;
    qint64 bytes = 0;
    qint64 modifiedNs = 0;
    qint64 changedNs = 0;
    bool isFolder = false;

    /// Absent if there is no such file. Follows links.
    [[nodiscard]] static std::optional<FileStamp> of(const QString& path);

    [[nodiscard]] QString toText() const;
    /// False while the last change is so recent that another could still get the same time.
    [[nodiscard]] bool isSettled() const;
};

/// The names in a folder, hidden ones included, unsorted; none if it does not exist. Throws StorageError.
[[nodiscard]] QStringList listFolder(const QString& path);

/// `stem + suffix` if nothing has that path, else the first free one with -2, -3 and so on between the two.
[[nodiscard]] QString freePath(const QString& stem, const QString& suffix = {});

/// Whether `path` is known to lie on a disk of this machine, where processes can share memory through a file.
[[nodiscard]] bool isOnLocalDisk(const QString& path);

/// The path itself if it exists, else the nearest of its parents that does.
[[nodiscard]] QString nearestExisting(const QString& path);

} // namespace stoker::workspace
