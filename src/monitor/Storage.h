#pragma once

#include <QString>

namespace stoker::monitor {

enum class StorageKind {
    Local,
    Network,
    WindowsDrive ///< As /mnt/c is under WSL.
};

struct Storage {
    StorageKind kind = StorageKind::Local;
    QString fileSystem = {};
};

// Both read the /proc under `root`.
[[nodiscard]] bool isUnderWsl(const QString& root = {});
/// Where `path` lies, or would lie.
[[nodiscard]] Storage storageOf(const QString& path, const QString& root = {});

} // namespace stoker::monitor
