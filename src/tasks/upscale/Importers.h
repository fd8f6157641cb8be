#pragma once

#include "engine/Import.h"

// As Task::importSettings(). `schema` is the task's.
namespace stoker::upscale {

/// A shell script that starts SRGAN-tensorflow's main.py.
[[nodiscard]] std::optional<engine::ImportedSettings> importSrganScript(const QString& text, const QString& path,
                                                                        const Schema& schema);
/// A YAML file of BasicSR or Real-ESRGAN.
[[nodiscard]] std::optional<engine::ImportedSettings> importBasicSr(const QString& text, const QString& path,
                                                                    const Schema& schema);

} // namespace stoker::upscale
