#pragma once

#include "monitor/Evidence.h"

namespace stoker::monitor {

// Each gives a verdict only if its trouble is there. The advice lacks its full stop: judge() adds the gain.

/// Swapping, or a GPU's memory that spills into the host's.
[[nodiscard]] std::optional<Verdict> judgeMemory(const Evidence& evidence);
/// Other processes on the cores or the GPU.
[[nodiscard]] std::optional<Verdict> judgeContention(const Evidence& evidence, const TimeSplit& split);
[[nodiscard]] std::optional<Verdict> judgeIdleCores(const Evidence& evidence);
[[nodiscard]] std::optional<Verdict> judgeThrottling(const Evidence& evidence);

} // namespace stoker::monitor
