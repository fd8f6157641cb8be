#pragma once

#include "app/Library.h"
#include "core/RunHistory.h"
#include "core/RunStatus.h"

#include <memory>

namespace stoker::app {

struct LivePreviews {
    qint64 step = 0;
    std::vector<Preview> previews = {};
};

/// What is new in a run since the last poll.
struct RunUpdate {
    /// Forget all that came before: a resume has dropped later steps, and `history` starts from the beginning again.
    bool restart = false;
    std::vector<StepBlock> blocks = {}; ///< They precede the steps of `history`.
    HistoryChunk history = {};
    bool more = false;                           ///< A long history comes in parts; poll again at once.
    std::optional<RunStatus> status = {};        ///< If it changed. It outlives its owner, so mind the run's state.
    std::optional<LivePreviews> previews = {};   ///< If they changed.
    std::optional<ValidationReport> report = {}; ///< If it changed.
};

/// The one way to watch a run, whichever process trains it. Create, use and destroy it on one thread.
class RunWatcher {
public:
    /// Throws Error if there is no such run.
    RunWatcher(const Library& library, const QString& run, StepDetail detail = StepDetail::Whole);
    ~RunWatcher();

    /// Never holds up the run. Throws Error if its history cannot be read.
    [[nodiscard]] RunUpdate poll();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace stoker::app
