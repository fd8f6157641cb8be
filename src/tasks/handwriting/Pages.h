#pragma once

#include "core/Preview.h"
#include "tasks/handwriting/Writing.h"

namespace stoker::handwriting {

[[nodiscard]] Picture drawLine(const Moves& moves);
/// The characters from left to right and time downward, at the size of drawLine().
[[nodiscard]] PreviewPanel drawAttention(const Written& written);
/// A page with the lines one below the other. One without moves stays blank.
[[nodiscard]] QByteArray toSvgPage(const std::vector<PenLine>& lines);

} // namespace stoker::handwriting
