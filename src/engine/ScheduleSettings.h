#pragma once

#include "core/Finding.h"
#include "core/Schema.h"

namespace stoker::engine {

extern const Setting<QString> kScheduleKind;
extern const Setting<qint64> kWarmUp;
extern const Setting<QString> kMilestones;
extern const Setting<qint64> kDecayEvery;
extern const Setting<double> kDecayFactor;
extern const Setting<bool> kStair;
extern const Setting<qint64> kPeriod;
extern const Setting<double> kMinRate;
extern const Setting<qint64> kPatience;
extern const Setting<double> kMinGain;
extern const Setting<QString> kStageRates;
extern const Setting<QString> kStageBatches;
extern const Setting<QString> kStagePatience;
extern const Setting<qint64> kEarlyStop;

enum class ScheduleKind { Constant, Step, Exponential, Cosine, Plateau, Stages };

[[nodiscard]] ScheduleKind scheduleKindOf(const Settings& settings);
[[nodiscard]] Schema scheduleSettings();

/// Throws UsageError if the settings contradict each other, or if one that differs from `former` would have no effect.
/// Returns warnings.
[[nodiscard]] Findings checkSchedule(const Settings& settings, const Settings& former);

} // namespace stoker::engine
