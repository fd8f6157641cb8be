#pragma once

#include "app/Changes.h"
#include "cli/Subcommand.h"

namespace stoker::cli {

[[nodiscard]] Parameter dryRunOption();

/// Throws the plan's error, if it has one.
void throwIfRefused(const app::ChangePlan& plan);

/// Says on standard error what will change, and what the rate will be.
void announce(const app::ChangePlan& plan, Console& console);

/// The same as a command's result, with the plan's warnings.
void printPlan(const app::ChangePlan& plan, const Invocation& invocation);

} // namespace stoker::cli
