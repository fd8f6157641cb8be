#pragma once

#include "core/Settings.h"

namespace stoker::engine {

/// The learning rate of the step that follows `finishedSteps`. It does not depend on the run's length, so a run that is
/// extended is the same as one that was longer from the start.
[[nodiscard]] double learningRateAfter(qint64 finishedSteps, const Settings& settings);

} // namespace stoker::engine
