#pragma once

#include "engine/Task.h"

namespace stoker::app {

struct DataScrutiny {
    Findings findings = {};
    qint64 unusableTraining = 0;
    qint64 unusableValidation = 0;
};

/// Decodes every item of both sets, on all cores. It finds those that are unusable, and those that look the same as
/// another. It keeps only a hash of each, and throws only Cancelled.
[[nodiscard]] DataScrutiny scrutinise(const engine::TaskData& data, const Progress& progress);

} // namespace stoker::app
