#pragma once

#include "tasks/segment/MaskedSet.h"

namespace stoker::segment {

/// The background first.
[[nodiscard]] QStringList sampleClasses();
/// Numbered from `first`.
[[nodiscard]] std::vector<MaskedFile> sampleScenes(qint64 first, qint64 count);
/// One of those, decided by its name alone: shapes of any colour on a backdrop.
[[nodiscard]] Scene drawScene(const MaskedFile& sample, int leastSide);

} // namespace stoker::segment
