#pragma once

#include "app/RunWatcher.h"
#include "app/training/Journal.h"
#include "app/training/OpenRun.h"
#include "workspace/HistoryWriter.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace stoker::app {

/// The writer thread: it stores a run's history, status, previews and checkpoints, so that training need not wait for
/// the disk. What cannot be written stays in memory, and is tried again and again. Thread-safe.
///
/// The order of a save is: history, synced; the checkpoint, durably; its row in the catalog; and only then pruning.
class Recorder {
public:
    /// Takes over `run.unsaved`, and uses `run.owned` until it is closed.
    Recorder(workspace::Workspace workspace, OpenRun& run, Journal& journal);
    ~Recorder();

    /// Also commits the journal.
    void publish(const RunStatus& status);
    void publish(LivePreviews previews);
    void publish(ValidationReport report);
    void save(workspace::Checkpoint checkpoint);
    /// For a checkpoint that was saved before its validation ended.
    void saveScores(qint64 step, const NamedValues& scores);

    /// Why the last attempt to write failed, if it did.
    [[nodiscard]] std::optional<Error> trouble() const;
    /// Waits until every checkpoint is durable, and returns true; or until there is trouble or a stop, or the
    /// patience ends.
    bool awaitSaves(const std::stop_token& stop, std::optional<std::chrono::duration<double>> patience = {});
    /// Of the newest checkpoint on disk.
    [[nodiscard]] qint64 durableStep() const { return m_durableStep; }
    /// Waits for a fresh attempt, in which a checkpoint is written even if the history cannot be. Returns the newest
    /// checkpoint that is still not durable. If the disk hangs, `whenSlow` gets that one meanwhile.
    [[nodiscard]] std::optional<workspace::Checkpoint>
    lastAttempt(const std::function<void(const workspace::Checkpoint&)>& whenSlow = {});
    /// Writes nothing more. What may not have reached the disk goes back to the journal and to `run.unsaved`.
    void close();

private:
    struct Work {
        std::optional<RunStatus> status = {};
        std::optional<LivePreviews> previews = {};
        std::shared_ptr<const ValidationReport> report = {};
        std::deque<workspace::Checkpoint> checkpoints = {};
        std::map<qint64, NamedValues> lateScores = {};
        bool insists = false; ///< Of lastAttempt().
    };

    void run(const std::stop_token& stop);
    void attempt(const Work& work);
    void regainOwnership(const Work& work);
    void discardHalfSaved(const Work& work) const;
    void writeHistory(const Work& work);
    void writeCheckpoint(const workspace::Checkpoint& checkpoint);
    void dropHistoryWriter();

    const workspace::Workspace m_workspace;
    OpenRun& m_run;
    Journal& m_journal;
    std::atomic<qint64> m_durableStep;
    // Of the writer thread.
    std::optional<workspace::HistoryWriter> m_history;
    HistoryChunk m_unsynced; ///< Written, but lost if the disk is pulled now.

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Work m_work; ///< Checkpoints and scores stay here until they are durable.
    std::optional<Error> m_trouble;
    std::jthread m_thread;
};

} // namespace stoker::app
