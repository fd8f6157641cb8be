#pragma once

#include "core/Schema.h"

namespace stoker::data {

/// For randomTurn().
extern const Setting<QString> kFlips;
/// For withColoursJittered().
extern const Setting<double> kColourJitter;

} // namespace stoker::data
