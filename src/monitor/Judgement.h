#pragma once

#include "monitor/Evidence.h"

namespace stoker::monitor {

/// Names what limits a run, what would help, and by how much.
[[nodiscard]] Verdict judge(const Evidence& evidence);

} // namespace stoker::monitor
