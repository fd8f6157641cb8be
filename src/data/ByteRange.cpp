#include "data/ByteRange.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace stoker::data {

bool readRange(int descriptor, ByteRange range, char* target)
{
    for (qint64 done = 0; done < range.size;) {
        const ssize_t got = ::pread(descriptor, target + done, range.size - done, range.offset + done);
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += std::max<qint64>(got, 0);
    }
    return true;
}

} // namespace stoker::data
