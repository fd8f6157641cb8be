#include "core/Error.h"
#include "engine/Cuda.h"

namespace stoker::engine::cuda {

int buildVersion()
{
    return 0;
}

std::vector<Card> cards()
{
    return {};
}

void releaseMemory() {}

qint64 freeBytes(at::Device /*device*/)
{
    return 0;
}

qint64 peakBytesOf(at::Device /*device*/, const std::function<void()>& /*work*/)
{
    return 0;
}

RunnerFactory graphRunners(Step& /*step*/, const Compute& /*compute*/)
{
    throw Error(Message("This build of Stoker has no CUDA."));
}

} // namespace stoker::engine::cuda
