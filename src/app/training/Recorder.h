#pragma once

#include "app/RunWatcher.h"
#include "app/training/Journal.h"
#include "workspace/CheckpointFile.h"
#include "workspace/HistoryWriter.h"
#include "workspace/Workspace.h"

#include <condition_variable>
#include <thread>

namespace stoker::app {

/// The writer thread: it stores a run's history, status, previews and checkpoints, so that training never waits for
/// the disk. A write that fails is a warning, and history is kept until it can be written. Thread-safe.
class Recorder {
public:
    Recorder(workspace::Workspace workspace, workspace::RunFolder run, Journal& journal);
    /// Writes all that is waiting.
    ~Recorder();

    /// Also commits the journal.
    void publish(const RunStatus& status);
    void publish(LivePreviews previews);

    /// Returns at once. Call awaitSave() before the next one.
    void save(workspace::Checkpoint checkpoint);
    /// Waits until no save is under way. Returns why the last one failed, if it did.
    std::optional<Error> awaitSave();
    [[nodiscard]] bool lastSaveFailed() const;

private:
    struct Work {
        std::optional<RunStatus> status = {};
        std::optional<LivePreviews> previews = {};
        std::optional<workspace::Checkpoint> checkpoint = {};
    };

    void run(const std::stop_token& stop);
    void writeHistory(const Work& work, std::optional<workspace::HistoryWriter>& history);
    void writeCheckpoint(const workspace::Checkpoint& checkpoint);

    const workspace::Workspace m_workspace;
    const workspace::RunFolder m_run;
    Journal& m_journal;
    bool m_historyFailing = false; ///< Of the writer thread.

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Work m_work;
    bool m_saving = false;
    std::optional<Error> m_saveError;
    std::jthread m_thread;
};

} // namespace stoker::app
