#pragma once

#include "core/Settings.h"
#include "nn/Layers.h"

namespace stoker::upscale {

/// It takes crops of RGB from 0 to 1, and gives logits that are high for a real one: one for each crop, or for each
/// pixel. Throws UsageError for a crop size that it cannot take.
[[nodiscard]] nn::LayerPointer buildDiscriminator(const Settings& settings, const at::Generator& generator);

} // namespace stoker::upscale
