#pragma once

#include "core/Progress.h"

namespace stoker::data {

/// For work that mostly waits for a disk.
inline constexpr int kReadingThreads = 16;

/// Calls `work` for each index below `count`, on up to `threads` threads, and waits. The calling thread reports the
/// progress. The first exception ends the work early, and is passed on.
void forEachInParallel(qint64 count, int threads, const std::function<void(qint64 index)>& work,
                       const Progress& progress);

} // namespace stoker::data
