#pragma once

#include "core/Schema.h"
#include "nn/Optimizer.h"

namespace stoker::engine {

[[nodiscard]] Schema optimizerSettings();
[[nodiscard]] nn::OptimizerOptions optimizerOptions(const Settings& settings);

} // namespace stoker::engine
