#pragma once

#include "core/Scores.h"
#include "core/Settings.h"
#include "formats/TensorFile.h"
#include "workspace/FormatVersion.h"

#include <QDateTime>

namespace stoker::workspace {

/// All that a checkpoint says about itself, so that the file alone is enough to resume, preview or list it.
struct CheckpointHeader {
    QString runId = {};
    QString runName = {};
    QString recipe = {};
    QString task = {};
    Settings settings = {};
    /// What fixes the last bits of the arithmetic: versions, device, threads, precision.
    Settings environment = {};
    QString dataFingerprint = {};
    qint64 step = 0;
    qint64 samplePosition = 0;
    Settings schedule = {}; ///< What validation has told the schedule.
    double trainedSeconds = 0;
    NamedValues scores = {};
    QByteArray thumbnailPng = {};
    QDateTime saved = {};
};

struct Checkpoint {
    CheckpointHeader header = {};
    formats::StoredTensors tensors = {};
};

/// Durable on return, with a format version and a checksum over header and tensors. Never replaces a file.
void writeCheckpoint(const QString& path, const Checkpoint& checkpoint);
/// Verifies the checksum. Throws Error, naming the file, if it is damaged; NewerFormatError and StorageError say
/// that it may well be sound.
[[nodiscard]] Checkpoint readCheckpoint(const QString& path);
/// Reads no tensors, and so verifies nothing.
[[nodiscard]] CheckpointHeader readCheckpointHeader(const QString& path);
/// Whether a safetensors file claims to be a checkpoint, rather than plain weights.
[[nodiscard]] bool isCheckpoint(const formats::TensorMetadata& metadata);

} // namespace stoker::workspace
