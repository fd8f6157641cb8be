#pragma once

#include "monitor/Evidence.h"

namespace stoker::monitor {

/// For a run that loses time to its data. `readyRate` is the steps a second that it would make if it did not.
/// Like the other rules' advice, this one's lacks its full stop: judge() adds the gain.
[[nodiscard]] Verdict judgeData(const Evidence& evidence, const TimeSplit& split, double readyRate);

} // namespace stoker::monitor
