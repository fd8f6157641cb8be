#pragma once

#include "core/Progress.h"
#include "core/Random.h"
#include "tasks/handwriting/PenLine.h"
#include "tasks/handwriting/Scribe.h"

namespace stoker::handwriting {

inline constexpr qint64 kMostMovesPerCharacter = 40;

struct Manner {
    double bias = 0;
    std::optional<PenLine> style = {}; ///< The network first follows this line, and goes on in its hand.
};

struct Written {
    PenLine line;
    at::Tensor attention = {}; ///< [moves, characters], on the CPU.
    bool hasFinished = false;  ///< The window reached the end of the text before the limit of moves.
};

/// `text` is one line, and not empty.
[[nodiscard]] Written write(Scribe& scribe, const QString& text, const Manner& manner, Random& random,
                            const Progress& progress);

} // namespace stoker::handwriting
