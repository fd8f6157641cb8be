#pragma once

#include "workspace/CheckpointFile.h"
#include "workspace/RunFolder.h"

namespace stoker::app {

// For when a run's own folder cannot be written. All goes into the user's data folder, or else the temporary one.

/// Writes the checkpoint there, and returns its path, or an empty one if nothing has room.
[[nodiscard]] QString rescue(const workspace::RunFolder& run, const workspace::Checkpoint& checkpoint);

/// Notes that the run's state at `step` lies at `path`, a run's folder or a checkpoint. Never throws.
void leaveForwardingNote(const workspace::RunFolder& run, const QString& id, qint64 step, const QString& path);

/// For a run that goes on in its own folder.
void dropForwardingNote(const workspace::RunFolder& run);

/// Says where the run's work went on, if there is such a note and the run has not passed it. Never throws.
[[nodiscard]] Message laterWorkElsewhere(const workspace::RunFolder& run, qint64 latestCheckpoint);

} // namespace stoker::app
