#pragma once

#include "engine/StepRunner.h"

// All that needs CUDA's headers. The build takes the definitions from cuda/, or from nocuda/ for a CPU-only LibTorch.
namespace stoker::engine::cuda {

struct Card {
    QString name;
    QString uuid;  ///< As NVML writes it. NVML numbers the cards differently, so this is what matches them.
    int major = 0; ///< Compute capability.
    int minor = 0;
};

/// The CUDA version of this build, as 12090 for 12.9, or 0.
[[nodiscard]] int buildVersion();

/// By CUDA's index.
[[nodiscard]] std::vector<Card> cards();

/// Hands the memory that no tensor uses back to the driver.
void releaseMemory();

/// What tensors could still take of the card's memory.
[[nodiscard]] qint64 freeBytes(at::Device device);
/// The most memory that `work` had in use at once, beyond what was in use before.
[[nodiscard]] qint64 peakBytesOf(at::Device device, const std::function<void()>& work);

/// Makes runners that replay `step` as a graph. They share their memory, so the figures of one last only until any of
/// them runs again.
[[nodiscard]] RunnerFactory graphRunners(Step& step, const Compute& compute);

} // namespace stoker::engine::cuda
