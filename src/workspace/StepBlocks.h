#pragma once

#include "core/RunHistory.h"
#include "workspace/Database.h"

namespace stoker::workspace {

// A second copy of what plots show of a history's steps, in blocks, which is read about a hundred times as fast as the
// rows. It holds nothing of its own: a history without it is whole, and gets it from its next writer.

inline constexpr qint64 kStepsPerBlock = 4096;

void createStepBlocks(const Database& database);

/// Packs up to `mostBlocks` from the steps that are in none yet, as far as they fill one. Call it inside a transaction.
void packStepBlocks(const Database& database, qint64 mostBlocks);

/// Up to `limit` blocks that follow on step `after`, which moves past them. Call it inside a transaction.
[[nodiscard]] std::vector<StepBlock> selectStepBlocks(const Database& database, qint64& after, qint64 limit);

} // namespace stoker::workspace
