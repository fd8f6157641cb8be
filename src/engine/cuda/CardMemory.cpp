#include "engine/Cuda.h"

#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAGuard.h>

namespace stoker::engine::cuda {

namespace allocator = c10::cuda::CUDACachingAllocator;

void releaseMemory()
{
    allocator::emptyCache();
}

qint64 freeBytes(at::Device device)
{
    const c10::cuda::CUDAGuard onDevice(device);
    releaseMemory();
    std::size_t free = 0;
    std::size_t total = 0;
    C10_CUDA_CHECK(cudaMemGetInfo(&free, &total));
    return static_cast<qint64>(free);
}

qint64 peakBytesOf(at::Device device, const std::function<void()>& work)
{
    const auto allocated = [&] { return allocator::getDeviceStats(device.index()).allocated_bytes.front(); };
    allocator::resetPeakStats(device.index());
    const qint64 before = allocated().current;
    work();
    return allocated().peak - before;
}

} // namespace stoker::engine::cuda
