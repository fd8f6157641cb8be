#pragma once

#include <QtGlobal>

namespace stoker::data {

/// The item that sample number `sample` is made from. Each pass of `items` samples is a fresh permutation of the
/// items. It keeps no state and takes constant time on average, so any thread may ask about any sample.
[[nodiscard]] qint64 itemOfSample(quint64 seed, qint64 items, qint64 sample);

} // namespace stoker::data
