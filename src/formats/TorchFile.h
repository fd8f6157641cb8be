#pragma once

#include "formats/TensorFile.h"

#include <QFile>

// What torch.save() writes.
namespace stoker::formats {

inline constexpr int kMaxTorchDepth = 32;
inline constexpr qint64 kMaxTorchBytes = qint64{8} << 30;

[[nodiscard]] bool isTorchFile(const QByteArray& start);

/// The tensors of a zip or legacy file, each named by the keys that lead to it, joined with dots. Whatever else it
/// holds is passed over. Throws an Error that holds only the cause.
[[nodiscard]] TensorFile readTorchFile(QFile& file);

/// A file that holds `{wrapper: tensors}`, or the tensors alone for an empty one. The metadata is a further part of the
/// archive, which PyTorch passes over. Equal content gives equal bytes.
[[nodiscard]] QByteArray toTorchFile(const QString& wrapper, const StoredTensors& tensors,
                                     const TensorMetadata& metadata = {});

/// Where an archive of PyTorch's has Stoker's metadata, under extra/.
inline constexpr auto kTorchMetadataName = "stoker.json";
[[nodiscard]] QByteArray toJson(const TensorMetadata& metadata);

} // namespace stoker::formats
