#pragma once

#include "core/RunInfo.h"

namespace stoker::monitor {

/// What this process may use, with affinity and container limits applied.
struct Machine {
    QString processor = {};
    double cores = 1;       ///< Logical ones; a container's quota may make it a fraction.
    int computeThreads = 1; ///< One for each physical core among them.
    qint64 memoryLimit = 0;
    qint64 memoryAvailable = 0;
};

[[nodiscard]] Machine probeMachine();
/// The same for the /proc and /sys under `root`, and a process that may run on the logical processors `allowedCpus`.
[[nodiscard]] Machine probeMachine(const QString& root, const std::vector<int>& allowedCpus);

/// Machine::memoryAvailable alone, which is quicker to read.
[[nodiscard]] qint64 availableMemory();
[[nodiscard]] std::vector<int> cpusOfThisProcess();

/// Part `index` of `count` of those logical processors, in whole cores. Parts overlap only if there are too few.
[[nodiscard]] std::vector<int> shareOfCpus(const QString& root, const std::vector<int>& cpus, int index, int count);
/// Keeps the calling thread, and those that it starts, to such a part of its processors.
void keepToShareOfCpus(int index, int count);

/// The NVIDIA driver's view, through NVML, which is loaded at run time.
struct GpuDriver {
    QString version = {};
    int cudaVersion = 0; ///< The newest that it supports, as 12090 for 12.9; 0 if unknown.
    std::vector<GpuCard> cards = {};
    Message whyUnavailable = {}; ///< Set if NVML could not be used or sees no card.
};

/// Where NVML is of no use, the PCI bus in the /sys under `root` tells a missing driver from a missing card.
[[nodiscard]] GpuDriver probeGpuDriver(const QString& root = {});

/// Why LibTorch finds no usable GPU: no card or driver, a CPU-only build, too old a driver, CUDA_VISIBLE_DEVICES.
/// `builtForCuda` is the CUDA version of this build, as in GpuDriver, or 0 for a CPU-only one.
[[nodiscard]] Message whyNoGpu(const GpuDriver& driver, int builtForCuda);

} // namespace stoker::monitor
