#pragma once

#include "workspace/RunFolder.h"

#include <QTemporaryDir>

namespace stoker::workspace {

/// A hidden folder in which a run is made, or deleted, out of sight. It goes with this object, with all that it holds.
class Staging {
public:
    /// Makes it inside `parent`. Throws StorageError.
    explicit Staging(const QString& parent);

    [[nodiscard]] RunFolder folderFor(const QString& name) const { return RunFolder(m_folder.path() + '/' + name); }

    /// Deletes the entry `name` of `parent` if it is a staging folder whose process has died.
    static void removeIfAbandoned(const QString& parent, const QString& name);

private:
    QTemporaryDir m_folder;
};

} // namespace stoker::workspace
