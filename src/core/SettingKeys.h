#pragma once

namespace stoker {

/// Keys of settings that the engine declares and other layers name, as a verdict does those that bear on speed.
namespace keys {
inline constexpr auto kWorkers = "data.workers";
inline constexpr auto kCache = "data.cache";
inline constexpr auto kCacheMemory = "data.cache_memory_gb";
inline constexpr auto kCacheDisk = "data.cache_disk_gb";
inline constexpr auto kCacheFolder = "data.cache_folder";
inline constexpr auto kBatch = "train.batch";
inline constexpr auto kDevice = "train.device";
inline constexpr auto kThreads = "train.threads";
inline constexpr auto kKernels = "train.kernels";
inline constexpr auto kCudaGraph = "train.cuda_graph";
inline constexpr auto kSaveEveryMinutes = "checkpoint.every_minutes";
inline constexpr auto kSaveEverySteps = "checkpoint.every_steps";
inline constexpr auto kValidateEvery = "validation.every_steps";
inline constexpr auto kValidationSamples = "validation.max_samples";

inline constexpr auto kModelFile = "model.file"; ///< Names a program, so no stored value of it is ever trusted.
} // namespace keys

} // namespace stoker
