#pragma once

#include "core/Settings.h"
#include "nn/Wiring.h"

namespace stoker::upscale {

/// Enlarges [batch, 3, height, width]. Input and output are RGB from 0 to 1, and the output is not clamped.
class Upscaler : public nn::Wired {
public:
    /// How many input pixels away an output pixel can still feel.
    [[nodiscard]] virtual int reach() const = 0;
    /// What an input's sides must be multiples of.
    [[nodiscard]] virtual int grain() const { return 1; }
};

inline constexpr int64_t kDenseGrowth = 32;

/// Throws UsageError for a scale that the network does not have.
[[nodiscard]] std::shared_ptr<Upscaler> buildUpscaler(const Settings& settings, const at::Generator& generator);

} // namespace stoker::upscale
