#pragma once

#include <QString>

namespace stoker::app {

/// The command with which Stoker starts itself to train for another of its processes. It is not for users.
inline constexpr auto kApprenticeCommand = "apprentice";

/// What that command does: it takes a run and then requests from standard input, and writes the run's events to
/// standard output. At the end of the input, and on SIGINT or SIGTERM, it saves and stops.
void trainForParent(const QString& workspacePath);

} // namespace stoker::app
