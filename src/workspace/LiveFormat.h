#pragma once

#include "core/Preview.h"
#include "core/RunStatus.h"

namespace stoker::workspace {

/// The status that an owner publishes, as JSON. Fields that are missing or unknown read as their defaults.
[[nodiscard]] QString encodeStatus(const RunStatus& status);
[[nodiscard]] RunStatus decodeStatus(const QString& text);

/// The live previews, as CBOR. A picture whose bytes do not match its size reads as empty.
[[nodiscard]] QByteArray encodePreviews(const std::vector<Preview>& previews);
[[nodiscard]] std::vector<Preview> decodePreviews(const QByteArray& bytes);

} // namespace stoker::workspace
