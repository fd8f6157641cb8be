#pragma once

#include "core/RunStatus.h"

namespace stoker::workspace {

/// The status that an owner publishes, as JSON. Fields that are missing or unknown read as their defaults.
[[nodiscard]] QString encodeStatus(const RunStatus& status);
[[nodiscard]] RunStatus decodeStatus(const QString& text);

} // namespace stoker::workspace
