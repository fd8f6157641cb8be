#pragma once

#include "formats/TensorFile.h"

namespace stoker::formats {

inline constexpr qint64 kMaxNpyBytes = qint64{2} << 30;

/// The numbers of a NumPy file, in row-major order whichever it has.
struct NpyArray {
    std::vector<qint64> shape = {};
    std::vector<float> values = {};
};

// Each throws Error naming `path`. Arrays of Python objects are refused, and never unpickled.
[[nodiscard]] NpyArray decodeNpyNumbers(const QByteArray& bytes, const QString& path);
/// A single string of bytes or of characters.
[[nodiscard]] QString decodeNpyText(const QByteArray& bytes, const QString& path);

[[nodiscard]] QByteArray encodeNpy(const NpyArray& array);
[[nodiscard]] QByteArray encodeNpy(const QString& text);

/// Elements of a NumPy type such as "<f8" or ">i2". Absent for a type that is no number, or bytes left over.
[[nodiscard]] std::optional<std::vector<float>> numpyElements(QByteArrayView type, QByteArrayView bytes);

} // namespace stoker::formats
