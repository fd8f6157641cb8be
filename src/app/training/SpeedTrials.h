#pragma once

#include "app/training/Controls.h"
#include "app/training/StatusBoard.h"

namespace stoker::app {

// Measurements between two steps of a run, on its training thread. They leave its state as it was, and put their
// results on the board. Neither a failure nor a request that breaks one off reaches the caller.

void measureCeiling(OpenRun& run, StatusBoard& board, const Controls& controls);
/// `change` is of the threads or the kernels.
void tryChange(const Assignment& change, OpenRun& run, StatusBoard& board, const Controls& controls);
void tryBatchSizes(OpenRun& run, StatusBoard& board, const Controls& controls);

} // namespace stoker::app
