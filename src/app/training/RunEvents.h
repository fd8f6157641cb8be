#pragma once

#include "app/Training.h"
#include "engine/Schedule.h"

namespace stoker::app {

/// The mark for what `schedule` has just decided after `step`, if that changes training. It stands at the first step
/// that it affects, so that a resume from `step`, which decides the same again, replaces it.
[[nodiscard]] std::optional<RunEvent> describeSteering(engine::Steering steering, const engine::Schedule& schedule,
                                                       qint64 step);

/// The last line of a sitting's log.
[[nodiscard]] RunEvent describeEnd(const Ended& ended);

} // namespace stoker::app
