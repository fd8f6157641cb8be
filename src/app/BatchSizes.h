#pragma once

#include "app/Requests.h"
#include "core/Progress.h"
#include "core/RunStatus.h"

namespace stoker::app {

/// Hears of a survey each time that it has grown, on the calling thread.
using SurveyListener = std::function<void(const BatchSurvey&)>;

// Both measure samples/s and memory for several batch sizes, on synthetic batches. They are slow, and throw Error.

/// For a run that is only being thought of. Throws DeviceBusy while another trains.
BatchSurvey findBatchSizes(const QString& workspacePath, const NewRunRequest& request, const SurveyListener& listener,
                           const Progress& progress);

/// For a run that exists. One that is training measures between two of its steps, whichever process owns it, and then
/// goes on exactly as it would have.
BatchSurvey findBatchSizes(const QString& workspacePath, const QString& run, const SurveyListener& listener,
                           const Progress& progress);

/// Which size is best, and what taking it would mean.
[[nodiscard]] Message describe(const BatchSurvey& survey);

} // namespace stoker::app
