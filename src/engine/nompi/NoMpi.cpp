#include "engine/team/Link.h"

namespace stoker::engine {

std::unique_ptr<Link> Link::open()
{
    throw Error(Message("This build of Stoker has no MPI, and trains on one device at a time. Install Open MPI's "
                        "development files and build it again."));
}

QString Link::library()
{
    return {};
}

} // namespace stoker::engine
