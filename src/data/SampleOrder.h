#pragma once

#include <QtGlobal>

#include <span>

namespace stoker::data {

/// The item that sample number `sample` is made from. Each pass of `items` samples is a fresh permutation of the
/// items. It keeps no state and takes constant time on average, so any thread may ask about any sample.
[[nodiscard]] qint64 itemOfSample(quint64 seed, qint64 items, qint64 sample);

/// The same passes, but sorted roughly by the items' `lengths` within stretches of up to `stretch` samples, downward
/// and upward in turn. So any run of samples is of similar lengths, wherever a batch begins and whatever its size.
[[nodiscard]] qint64 itemOfSampleByLength(quint64 seed, std::span<const qint64> lengths, qint64 stretch, qint64 sample);

/// The length that those stretches have.
[[nodiscard]] qint64 stretchWithin(qint64 items, qint64 most);

} // namespace stoker::data
