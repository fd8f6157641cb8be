#pragma once

#include "core/RunStatus.h"

namespace stoker::monitor {

/// The share of the time from which waiting, saving or validation counts as holding training up.
inline constexpr double kNotableShare = 0.15;

/// Names what limits a run and what would help. `split` covers some time. `loader` is the present state of the loader,
/// except that its seconds and cached bytes are what they grew by in that time.
[[nodiscard]] Verdict judge(const TimeSplit& split, const LoaderStatus& loader, bool onGpu);

} // namespace stoker::monitor
