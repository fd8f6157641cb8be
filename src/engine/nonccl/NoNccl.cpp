#include "engine/Cuda.h"

namespace stoker::engine::cuda {

std::function<void(const at::Tensor&)> connectCards(at::Device /*device*/, const Seat& /*seat*/,
                                                    const std::function<void(std::span<std::byte>)>& /*broadcast*/)
{
    return {};
}

QString ncclVersion()
{
    return {};
}

} // namespace stoker::engine::cuda
