#include "app/Doctor.h"

#include "engine/Compute.h"
#include "engine/Cuda.h"
#include "monitor/Machine.h"

#include <opencv2/core/version.hpp>
#include <torch/version.h>

namespace stoker::app {

Diagnosis diagnose()
{
    const monitor::Machine machine = monitor::probeMachine();
    const monitor::GpuDriver driver = monitor::probeGpuDriver();
    const engine::Compute compute = engine::chooseCompute({});
    Diagnosis diagnosis{
        .versions = {{"stoker", STOKER_VERSION},
                     {"libtorch", TORCH_VERSION},
                     {"qt", qVersion()},
                     {"opencv", CV_VERSION}},
        .processor = machine.processor,
        .cores = machine.cores,
        .memory = {machine.memoryLimit},
        .gpus = driver.cards,
        .device = compute.deviceKey(),
        .precision = engine::toKey(compute.precision),
        .whyNoGpu = compute.whyNoGpu,
    };
    if (const int cuda = engine::cuda::buildVersion(); cuda > 0)
        diagnosis.versions["cuda"] = QString("%1.%2").arg(cuda / 1000).arg(cuda % 1000 / 10);
    if (!driver.version.isEmpty())
        diagnosis.versions["driver"] = driver.version;
    return diagnosis;
}

} // namespace stoker::app
