#pragma once

#include "app/Requests.h"
#include "core/Finding.h"
#include "core/Preview.h"
#include "core/Progress.h"

namespace stoker::app {

/// What a new run would meet. A finding of severity Error means that it would not start.
struct Examination {
    Findings findings = {};
    qint64 usable = 0; ///< Training samples.
    qint64 skipped = 0;
    qint64 validation = 0;
    std::vector<Preview> samples = {}; ///< The first few, as the model will get them.
};

/// Looks at the name, settings, weights and data, and changes nothing. Slow; throws only Cancelled.
[[nodiscard]] Examination examine(const QString& workspacePath, const NewRunRequest& request, const Progress& progress);

struct Forecast {
    QString device; ///< "CPU, 8 threads · float32".
    double batchesPerSecond = 0;
    Duration time = {};
    ByteCount checkpoint = {};
    ByteCount disk = {}; ///< At most, for all checkpoints and the history.
};

/// Times a few real steps, and changes nothing. Slow. Throws Error, also while any run is training; a Training
/// that starts meanwhile cancels it.
[[nodiscard]] Forecast forecast(const QString& workspacePath, const NewRunRequest& request, const Progress& progress);

} // namespace stoker::app
