#pragma once

#include "core/Progress.h"
#include "core/RunStatus.h"
#include "engine/StepRunner.h"

namespace stoker::engine {

/// Steps a second.
struct StepRates {
    double undisturbed = 0; ///< By the median, since any other program can slow a step, and none can speed one up.
    double mean = 0;
};

/// Those on the same batches over and over, which is all that the device can do. It runs for about `seconds`
/// and at least two steps, after one that is not timed if `runner` `isCold`. The caller restores the state.
[[nodiscard]] StepRates syntheticRates(Step& step, StepRunner& runner, const Batches& batches, at::Device device,
                                       double seconds, bool isCold, const Progress& progress);

/// Tries powers of two and `present`, from small to large, for as long as that is quick and pays. `onTrial` hears of
/// each.
void surveyBatchSizes(qint64 present, const std::function<BatchTrial(qint64 batch)>& tryBatch,
                      const std::function<void(const BatchTrial&)>& onTrial);

} // namespace stoker::engine
