#pragma once

#include "core/Preview.h"

// Previews and reports as CBOR. A picture whose bytes do not match its size reads as empty.
namespace stoker::workspace {

[[nodiscard]] QByteArray encodePreviews(const std::vector<Preview>& previews);
[[nodiscard]] std::vector<Preview> decodePreviews(const QByteArray& bytes);

[[nodiscard]] QByteArray encodeReport(const Report& report);
[[nodiscard]] Report decodeReport(const QByteArray& bytes);

} // namespace stoker::workspace
