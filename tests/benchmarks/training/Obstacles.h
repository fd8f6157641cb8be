#pragma once

#include "engine/Task.h"

#include <atomic>

namespace stoker::test {

/// While it is not 0, all large reads of this process share a disk of so many bytes a second.
inline std::atomic<double> diskBytesPerSecond = 0;

/// "blurred": upscaling, with a wide median filter over each sample many times.
[[nodiscard]] std::unique_ptr<engine::Task> makeBlurredTask();

} // namespace stoker::test
