#pragma once

#include "formats/Ink.h"

#include <vector>

namespace stoker::handwriting {

/// From one point of the pen to the next, with y upward.
struct Move {
    float dx = 0;
    float dy = 0;
    float lift = 0; ///< 1 if the stroke ends at the point that it leads to.
};

using Moves = std::vector<Move>;

inline constexpr Move kFirstMove{0, 0, 1};
inline constexpr float kLongestMove = 60;

struct PenLine {
    QString text;
    Moves moves = {};
    bool isTitle = false; ///< The text is only its drawing's title.
};

/// Levelled, smoothed, and scaled to a median move of 1. The first is kFirstMove.
[[nodiscard]] Moves toMoves(const formats::Ink& ink);
/// Smoothed and levelled, to be shown.
[[nodiscard]] formats::Ink toInk(const Moves& moves);
/// The same strokes with about `count` points in all, evenly spaced.
[[nodiscard]] formats::Ink resampled(const formats::Ink& ink, qsizetype count);

[[nodiscard]] qsizetype pointsIn(const formats::Ink& ink);

} // namespace stoker::handwriting
