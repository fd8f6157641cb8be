#pragma once

#include <QtGlobal>

namespace stoker::engine {

/// A process's place among those that train one run. Rank 0 leads.
struct Seat {
    int rank = 0;
    int count = 1;
    // Among those on its machine.
    int localRank = 0;
    int localCount = 1;

    // Its share of a batch, which is the samples that follow those of the rank before.
    [[nodiscard]] qint64 firstOf(qint64 batch) const { return batch * rank / count; }
    [[nodiscard]] qint64 sizeOf(qint64 batch) const { return batch * (rank + 1) / count - firstOf(batch); }
};

} // namespace stoker::engine
