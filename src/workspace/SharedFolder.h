#pragma once

#include <QString>

namespace stoker::workspace {

// A folder in shared memory that only this user can open, for what must not depend on a workspace's disk.

/// The place inside it for `key`. Nothing is made.
[[nodiscard]] QString sharedPathFor(const QString& key);
/// Whether it exists and is the user's alone.
[[nodiscard]] bool isSharedFolderPrivate();
/// Makes it. Throws StorageError unless it then is private.
void makeSharedFolder();

} // namespace stoker::workspace
