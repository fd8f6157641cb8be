#pragma once

#include "core/Settings.h"
#include "nn/Layers.h"

namespace stoker::upscale {

/// Enlarges [batch, 3, height, width]. Input and output are RGB from 0 to 1, and the output is not clamped.
class Upscaler : public nn::Layer {
public:
    /// How many input pixels away an output pixel can still feel.
    [[nodiscard]] virtual int reach() const = 0;
};

[[nodiscard]] std::shared_ptr<Upscaler> buildUpscaler(const Settings& settings, const at::Generator& generator);

} // namespace stoker::upscale
