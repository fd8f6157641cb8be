#pragma once

#include "engine/Import.h"

namespace stoker::inpaint {

/// As Task::importSettings(), from the inpaint.yml of either version. `schema` is the task's.
[[nodiscard]] std::optional<engine::ImportedSettings> importDeepFill(const QString& text, const QString& path,
                                                                     const Schema& schema);

} // namespace stoker::inpaint
