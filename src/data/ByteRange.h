#pragma once

#include <QtGlobal>

namespace stoker::data {

struct ByteRange {
    qint64 offset = 0;
    qint64 size = 0;
};

/// Returns whether the file has all of those bytes.
[[nodiscard]] bool readRange(int descriptor, ByteRange range, char* target);

} // namespace stoker::data
