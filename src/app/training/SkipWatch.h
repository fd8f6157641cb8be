#pragma once

#include "app/training/Journal.h"
#include "app/training/OpenRun.h"

namespace stoker::app {

/// Explains updates that were skipped as not finite, and ends a run that has nothing but those.
class SkipWatch {
public:
    SkipWatch(OpenRun& run, Journal& journal);

    void add(const StepRecord& step);
    /// Throws Error after ten in a row.
    void throwIfHopeless() const;

private:
    [[nodiscard]] Message whereItBegan(qint64 step);

    OpenRun& m_run;
    Journal& m_journal;
    int m_inARow = 0;
    qint64 m_inAll = 0;
};

} // namespace stoker::app
