#pragma once

#include "app/training/Journal.h"
#include "workspace/RunFolder.h"

#include <thread>

namespace stoker::app {

/// While it lives, a thread keeps the run's TensorBoard events up with its history, and does so once more at the end. A
/// failure is a warning.
[[nodiscard]] std::jthread startEventWriter(const workspace::RunFolder& run, Journal& journal);

} // namespace stoker::app
