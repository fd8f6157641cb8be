#pragma once

#include "engine/StepRunner.h"
#include "engine/team/Seat.h"

#include <span>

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

/// Connects the cards of all processes through NCCL. The result sums a tensor over them in place, on the current
/// stream. It is empty for a build without NCCL. `broadcast` gives all the bytes of rank 0.
[[nodiscard]] std::function<void(const at::Tensor&)>
connectCards(at::Device device, const Seat& seat, const std::function<void(std::span<std::byte>)>& broadcast);
/// "2.29.3", or empty without NCCL.
[[nodiscard]] QString ncclVersion();

} // namespace stoker::engine::cuda
