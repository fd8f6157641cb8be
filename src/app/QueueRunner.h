#pragma once

#include "app/Queue.h"
#include "app/Training.h"

#include <stop_token>

namespace stoker::app {

/// Hears of a queue that runs, one call at a time. Each must return soon and must not throw.
struct QueueListener {
    /// A job has begun or ended, or is left waiting when the queue ends.
    std::function<void(const Job&)> onJob;
    std::function<void(const QString& job, const TrainingEvent&)> onEvent;
    /// What concerns no single job.
    std::function<void(const Finding&)> onFinding;
};

/// Trains the jobs in order, each in a process of its own and one to a free device, until none is left that could
/// start. Jobs may be added or changed meanwhile. On `stop`, or Queue::stop(), those under way are saved and count as
/// interrupted. `devices` is as train.device, or empty for all GPUs or else the CPU.
/// Returns whether no job failed, died or was left waiting. Throws Error if the queue is running already.
[[nodiscard]] bool runQueue(const QString& workspacePath, const QString& devices, const QueueListener& listener,
                            const std::stop_token& stop);

/// A run that is training on a device which `request` would need, whichever process owns it. Empty if there is none.
[[nodiscard]] QString runInTheWay(const QString& workspacePath, const TrainingRequest& request);

} // namespace stoker::app
