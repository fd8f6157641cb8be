#pragma once

#include "nn/Wiring.h"

namespace stoker::nn {

struct UNetShape {
    int64_t width = 32; ///< At full size. Each level below has twice as many channels.
    int64_t depth = 4;  ///< How often it halves the picture.
    int64_t outputs = 2;

    /// What an input's sides must be multiples of.
    [[nodiscard]] int grain() const { return 1 << depth; }
    /// How many pixels away an output can still feel the input.
    [[nodiscard]] int reach() const { return 7 * grain(); }
};

/// Ronneberger et al., 2015, with padding and batch normalisation. It takes RGB.
class UNet : public Wired {
public:
    static constexpr auto kHead = "head";

    UNet(const UNetShape& shape, const at::Generator& generator);
};

} // namespace stoker::nn
