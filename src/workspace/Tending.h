#pragma once

#include "workspace/RunFolder.h"

namespace stoker::workspace {

inline constexpr qsizetype kMaxNoteLength = 1000;

/// Both work while the run trains. They throw Error if a mark is to be put on a checkpoint that is not there.
void setPinned(const RunFolder& run, qint64 step, bool pinned);
void setNote(const RunFolder& run, qint64 step, const QString& note);

/// Moves it to the desktop's trash, or deletes it where there is none. Throws Error for a pinned checkpoint, and for
/// one that may be the last intact one.
void removeCheckpoint(const RunFolder& run, qint64 step);
/// Likewise, whole or not at all. Throws Error for a run that has an owner.
void removeRun(const RunFolder& run);

} // namespace stoker::workspace
