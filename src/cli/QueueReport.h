#pragma once

#include "app/QueueRunner.h"
#include "cli/Subcommand.h"

#include <QJsonObject>

namespace stoker::cli {

[[nodiscard]] QJsonObject toJson(const app::Job& job);

/// Prints what a queue does, and trains on if nobody reads that. `invocation` outlives the listener.
[[nodiscard]] app::QueueListener makeQueueReport(const Invocation& invocation);

} // namespace stoker::cli
