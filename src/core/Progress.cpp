#include "core/Progress.h"

#include "core/Error.h"

namespace stoker {

void Progress::report(qint64 done, qint64 total) const
{
    if (stop.stop_requested())
        throw Cancelled();
    if (listener)
        listener(done, total);
}

} // namespace stoker
