#include "engine/Cuda.h"

#include <QUuid>

#include <cuda_runtime_api.h>

namespace stoker::engine::cuda {

int buildVersion()
{
    return CUDART_VERSION;
}

std::vector<Card> cards()
{
    // Asked of the runtime, since LibTorch prints a warning of its own where the driver is missing or old.
    std::vector<Card> found;
    int count = 0;
    if (cudaGetDeviceCount(&count) != cudaSuccess)
        count = 0;
    for (int index = 0; index < count; ++index) {
        cudaDeviceProp properties{};
        if (cudaGetDeviceProperties(&properties, index) != cudaSuccess)
            break;
        const QUuid uuid = QUuid::fromRfc4122(QByteArray(properties.uuid.bytes, sizeof properties.uuid.bytes));
        found.push_back({QString::fromUtf8(properties.name), "GPU-" + uuid.toString(QUuid::WithoutBraces),
                         properties.major, properties.minor});
    }
    static_cast<void>(cudaGetLastError());
    return found;
}

} // namespace stoker::engine::cuda
