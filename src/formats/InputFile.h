#pragma once

#include <QFile>

namespace stoker::formats {

/// A regular file, open for reading in parts.
class InputFile : public QFile {
public:
    /// Throws StorageError naming the file.
    explicit InputFile(const QString& path);

    /// Throws StorageError if the system refused a read, as opposed to the file ending early.
    void throwIfReadFailed() const;
};

} // namespace stoker::formats
