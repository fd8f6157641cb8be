#include "tasks/segment/MaskStyle.h"

#include <algorithm>

namespace stoker::segment {

MaskStyle styleOf(const ValueCounts& mask)
{
    constexpr std::size_t kMostSharpValues = 40;
    constexpr int kLowIndices = 10;
    constexpr int kBright = 128;
    PixelCount all;
    for (const auto& [value, count] : mask)
        all = {all.pixels + count.pixels, all.solid + count.solid};
    if (mask.size() > kMostSharpValues)
        return 4 * all.solid < all.pixels ? MaskStyle::Photograph : MaskStyle::Unknown;
    if (mask.begin()->first.index >= 0)
        return MaskStyle::Unknown;
    if (!mask.rbegin()->first.isGrey())
        return MaskStyle::Colours;
    const bool isBright = mask.rbegin()->first.code >= kBright;
    if (std::ranges::any_of(mask,
                            [](const auto& entry) { return entry.first.code > 0 && entry.first.code < kLowIndices; }))
        return isBright ? MaskStyle::IndicesWithVoid : MaskStyle::Indices;
    return isBright ? MaskStyle::Levels : MaskStyle::Unknown;
}

Message whyOdd(MaskStyle style, std::map<MaskStyle, qint64> masks)
{
    using enum MaskStyle;
    const qint64 indices = masks[Indices] + masks[IndicesWithVoid];
    const bool holdsIndices = style == Indices || style == IndicesWithVoid;
    // Where no mask has both, 255 is a class and no void.
    const qint64 levels = masks[IndicesWithVoid] == 0 ? masks[Levels] : 0;
    if (style == Photograph && 4 * masks[Photograph] <= indices + masks[Levels] + masks[Colours] + masks[Unknown])
        return Message("it looks like a photograph");
    if (holdsIndices && indices < masks[Colours])
        return Message("it holds indices, and most masks hold colours");
    if (holdsIndices && indices < levels)
        return Message("it holds indices, and most masks hold values like 255");
    if (style == Colours && masks[Colours] <= indices)
        return Message("it holds colours, and most masks hold indices");
    if (style == Levels && levels > 0 && levels <= indices)
        return Message("it holds values like 255, and most masks hold indices");
    return {};
}

} // namespace stoker::segment
