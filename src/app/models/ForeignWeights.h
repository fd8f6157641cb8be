#pragma once

#include "app/models/Weights.h"

namespace stoker::app {

/// Looks for networks that a task knows in another trainer's file, under any keys that wrap them. Throws Error, by
/// name, for one that Stoker knows of and does not have.
[[nodiscard]] StoredWeights findNetworks(const formats::StoredTensors& tensors, const QString& path,
                                         WeightChoice choice);

} // namespace stoker::app
