#pragma once

#include "core/Progress.h"

#include <QString>

namespace stoker::app {

// Work that goes on when this process has ended. Each waits until it is under way, and throws Error if it never is.

/// Resumes a run that has stopped. It may run the program of an own network.
void resumeDetached(const QString& workspacePath, const QString& run, const Progress& progress = {});
/// Does nothing if the queue is running, and waits for one that is stopping. `devices` is as for runQueue().
void runQueueDetached(const QString& workspacePath, const QString& devices = {}, const Progress& progress = {});

} // namespace stoker::app
