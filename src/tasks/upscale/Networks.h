#pragma once

#include "core/Finding.h"
#include "core/Settings.h"
#include "data/Tiling.h"
#include "nn/Wiring.h"

namespace stoker::upscale {

struct Upscaler {
    /// Enlarges [batch, 3, height, width]. Input and output are RGB from 0 to 1, and the output is not clamped.
    nn::LayerPointer network;
    data::Tiling tiling;
    Findings findings = {};
};

inline constexpr int64_t kDenseGrowth = 32;

/// Throws Error for a scale that the network does not have.
[[nodiscard]] Upscaler buildUpscaler(const Settings& settings, const at::Generator& generator);

} // namespace stoker::upscale
