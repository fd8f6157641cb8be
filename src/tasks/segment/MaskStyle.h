#pragma once

#include "core/Message.h"
#include "tasks/segment/Mask.h"

#include <map>

namespace stoker::segment {

struct PixelCount {
    qint64 pixels = 0;
    qint64 solid = 0; ///< Those in a square of four alike. Blurred edges have next to none.
};

using ValueCounts = std::map<MaskValue, PixelCount>;

/// What one mask by itself shows of how it is coded.
enum class MaskStyle {
    Unknown, ///< Blank, blurred, or with a palette.
    Indices,
    IndicesWithVoid,
    Levels, ///< Grey, as 0 and 255 are.
    Colours,
    Photograph
};

[[nodiscard]] MaskStyle styleOf(const ValueCounts& mask);
/// Why masks of `style` cannot belong to a set with so many of each; empty if they can.
[[nodiscard]] Message whyOdd(MaskStyle style, std::map<MaskStyle, qint64> masks);

} // namespace stoker::segment
