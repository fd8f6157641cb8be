#pragma once

#include "monitor/Evidence.h"

namespace stoker::monitor {

// What there is to say of a run of several processes. Advice comes without its last full stop.

/// Fills in the times of `member` from those of its steps.
void noteTimings(MemberStatus& member, const Timings& timings);

/// One process that the others wait for. If that is the first, and it waits for data, the data's verdict says more.
[[nodiscard]] std::optional<Verdict> judgeStraggler(const Evidence& evidence);
[[nodiscard]] Verdict judgeCommunication(const Evidence& evidence, const TimeSplit& split);
/// Devices that each get too little to do.
[[nodiscard]] std::optional<Verdict> judgeScaling(const Evidence& evidence);

/// Over one device, in samples/s and without saving and validation.
[[nodiscard]] std::optional<double> speedUpOf(const Evidence& evidence);
/// Empty until that is known.
[[nodiscard]] Message describeSpeedUp(const Evidence& evidence);

} // namespace stoker::monitor
