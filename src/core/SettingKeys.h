#pragma once

namespace stoker {

/// The keys of the settings that bear on speed. The engine declares them, and a verdict names them.
namespace keys {
inline constexpr auto kWorkers = "data.workers";
inline constexpr auto kCache = "data.cache";
inline constexpr auto kCacheMemory = "data.cache_memory_gb";
inline constexpr auto kCacheDisk = "data.cache_disk_gb";
inline constexpr auto kCacheFolder = "data.cache_folder";
inline constexpr auto kBatch = "train.batch";
inline constexpr auto kThreads = "train.threads";
inline constexpr auto kCudaGraph = "train.cuda_graph";
inline constexpr auto kSaveEveryMinutes = "checkpoint.every_minutes";
inline constexpr auto kSaveEverySteps = "checkpoint.every_steps";
inline constexpr auto kValidateEvery = "validation.every_steps";
inline constexpr auto kValidationSamples = "validation.max_samples";
} // namespace keys

} // namespace stoker
