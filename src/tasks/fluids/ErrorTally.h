#pragma once

#include "engine/Tally.h"
#include "tasks/fluids/Simulation.h"

namespace stoker::fluids {

/// The errors are means over all scored frames. One that is not finite is counted, and leaves its mean without a value.
[[nodiscard]] std::unique_ptr<engine::Tally> tallyErrors(Stepper stepper);

} // namespace stoker::fluids
