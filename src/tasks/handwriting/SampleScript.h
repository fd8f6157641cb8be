#pragma once

#include "tasks/handwriting/PenLine.h"

namespace stoker::handwriting {

/// A few words in small letters, in a hand of its own. Each number gives the same line every time.
[[nodiscard]] PenLine sampleLine(quint64 number);

} // namespace stoker::handwriting
