#pragma once

#include "core/Error.h"
#include "engine/Step.h"

namespace stoker::engine {

/// An estimate counts on this share of the free memory, since it scales up from small steps.
inline constexpr double kUsableShare = 0.8;

/// Whether the exception being handled says that the host or the device has run out of memory.
[[nodiscard]] bool isOutOfMemory();

/// The most memory that one step takes, beyond what is in use before. The caller restores the state.
[[nodiscard]] double peakBytes(Step& step, const Compute& compute, const Batches& batches);

/// The largest batch that should fit in the memory that is free now, from the peaks of two small steps that change no
/// state. It is 0 if even those fail. `batchesOf` makes a step's batches in a given size.
[[nodiscard]] qint64 largestBatch(Step& step, const Compute& compute,
                                  const std::function<Batches(int size)>& batchesOf);

/// Names the memory that `batch` does not fit in, and what would. `setting` is the size that a stage has multiplied.
[[nodiscard]] Error outOfMemory(const Compute& compute, qint64 batch, qint64 largest, qint64 setting);

} // namespace stoker::engine
