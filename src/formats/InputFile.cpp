#include "formats/InputFile.h"

#include "core/Error.h"

#include <QFileInfo>

namespace stoker::formats {

InputFile::InputFile(const QString& path)
    : QFile(path)
{
    // Opening a pipe would wait for a writer.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw StorageError(Message("Cannot read %1: it is not a regular file.", path));
    if (!QFile::open(ReadOnly))
        throw StorageError(Message("Cannot read %1: %2.", path, errorString()));
}

void InputFile::throwIfReadFailed() const
{
    if (error() == ReadError)
        throw StorageError(Message("Cannot read %1: %2.", QFile::fileName(), errorString()));
}

} // namespace stoker::formats
