#pragma once

#include "cli/Subcommand.h"

namespace stoker::cli {

/// `first`, then the options that change settings.
[[nodiscard]] Parameters withSettingOptions(Parameters first);
/// `first`, then every option of a new run.
[[nodiscard]] Parameters withNewRunOptions(Parameters first);
[[nodiscard]] app::NewRunRequest newRunRequest(const QString& recipe, const Arguments& arguments);

} // namespace stoker::cli
