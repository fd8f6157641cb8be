#pragma once

#include "formats/TensorFile.h"

namespace stoker::formats {

/// Where a tensor lies, in bytes from the end of the header.
struct TensorPlace {
    QString name;
    ElementType type = ElementType::Float32;
    std::vector<qint64> shape = {};
    qint64 begin = 0;
    qint64 end = 0;
};

/// The JSON that opens a safetensors file. Its tensors are in the file's order and leave no gaps.
struct TensorHeader {
    TensorMetadata metadata = {};
    std::vector<TensorPlace> places = {};

    [[nodiscard]] qint64 dataBytes() const { return places.empty() ? 0 : places.back().end; }
};

// These throw an Error that holds only the cause; the caller adds the file's name.

[[nodiscard]] TensorHeader parseTensorHeader(const QByteArray& json);
/// Wider elements come first, so that every tensor is aligned.
[[nodiscard]] TensorHeader layOutTensors(const TensorFile& file);
/// Padded to a multiple of 8 bytes.
[[nodiscard]] QByteArray toJson(const TensorHeader& header);

} // namespace stoker::formats
