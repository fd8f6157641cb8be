#pragma once

#include "monitor/Evidence.h"

namespace stoker::monitor {

/// Names what limits a run, what would help, and by how much.
[[nodiscard]] Verdict judge(const Evidence& evidence);

/// The verdict's fix, if only a trial can tell what it gains.
[[nodiscard]] std::optional<Assignment> changeToTry(const Verdict& verdict);

} // namespace stoker::monitor
