#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace stoker::engine {

/// A device as the setting train.device names it.
struct DeviceWish {
    enum class Kind { Any, Cpu, Gpu };

    Kind kind = Kind::Any;
    std::optional<int> index = {};
};

/// In the environment of a process, the GPU that it takes if its run names none.
inline constexpr auto kFreeGpuVariable = "STOKER_FREE_GPU";
/// As its value, it leaves such a run the CPU.
inline constexpr int kNoFreeGpu = -1;

/// One for each process: "auto", "cuda:1", "0,1", "cpu,cpu" or "all". Throws UsageError.
[[nodiscard]] std::vector<DeviceWish> parseDevices(const QString& text);

/// "cpu" or "cuda:1".
[[nodiscard]] QString deviceKeyOf(std::optional<int> gpu);
/// The keys of this machine's GPUs, as this build sees them. It takes no memory on any.
[[nodiscard]] QStringList gpuKeys();

} // namespace stoker::engine
