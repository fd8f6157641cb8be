#pragma once

#include "app/Requests.h"
#include "core/Error.h"
#include "core/RunHistory.h"
#include "core/RunInfo.h"
#include "core/RunStatus.h"

#include <functional>
#include <memory>

namespace stoker::app {

/// The run's folder exists, is owned and has a checkpoint; the first step is next.
struct Started {
    QString run;
    qint64 step = 0;
    qint64 steps = 0;    ///< 0 if only time limits the run.
    QString device;      ///< "cpu" or "cuda:0".
    QString description; ///< "SRResNet ×4 · CPU, 8 threads · float32".
};

/// The file is durable.
struct Saved {
    qint64 step = 0;
    QString path;
};

struct Ended {
    RunState state = RunState::Failed; ///< Completed, Stopped or Failed.
    QString run = {};                  ///< Empty if it never started; then nothing on disk has changed.
    qint64 step = 0;
    std::optional<double> firstStepSeconds = {}; ///< From the start of the process.
    std::optional<double> batchesPerSecond = {}; ///< Over this sitting, warm-up left out.
    std::optional<Error> error = {};             ///< Why it failed.
    bool wrongUsage = false;                     ///< The error was a UsageError.
};

/// RunStatus comes about four times a second, also while preparing. Findings are notes and warnings. Ended is last.
using TrainingEvent = std::variant<Started, RunStatus, Saved, ValidationRecord, Finding, Ended>;

/// One sitting of a run, on threads of its own. A process trains one run at a time; a second one fails.
class Training {
public:
    /// Called on the training's threads, one call at a time. It must return soon and must not throw.
    using Listener = std::function<void(const TrainingEvent&)>;

    /// Starts at once and never throws: every outcome is an Ended event.
    Training(QString workspacePath, TrainingRequest request, Listener listener);
    /// Stops, saves and waits.
    ~Training();

    /// Thread-safe, and returns at once.
    void send(Command command);

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace stoker::app
