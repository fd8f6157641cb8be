#pragma once

#include "cli/Subcommand.h"

namespace stoker::cli {

/// `first`, then the options that change settings.
[[nodiscard]] Parameters withSettingOptions(Parameters first);
/// `first`, then every option of a new run.
[[nodiscard]] Parameters withNewRunOptions(Parameters first);
[[nodiscard]] app::NewRunRequest newRunRequest(const QString& recipe, const Arguments& arguments);

[[nodiscard]] Parameter recipeOperand();

/// The checkpoint and a branch's name, then `more`, then the options that change settings.
[[nodiscard]] Parameters withResumeOptions(Parameters more);
[[nodiscard]] app::ResumeRequest resumeRequest(const Arguments& arguments);

} // namespace stoker::cli
