#pragma once

#include "core/Error.h"

namespace stoker::workspace {

/// A later version of Stoker wrote the file. It is not damaged, and must be left as it is.
class NewerFormatError : public Error {
public:
    using Error::Error;
};

/// Throws NewerFormatError, naming the file, if `found` is later than the format that this build writes.
inline void refuseNewerFormat(const QString& path, qint64 found, qint64 newestKnown)
{
    if (found > newestKnown) {
        throw NewerFormatError(Message("%1 was written by a newer Stoker: it has format %2, and this version reads up "
                                       "to format %3. Update Stoker to open it.",
                                       path, found, newestKnown));
    }
}

} // namespace stoker::workspace
