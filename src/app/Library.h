#pragma once

#include "core/RunInfo.h"

#include <QDeadlineTimer>

namespace stoker::app {

/// STOKER_WORKSPACE, else `stoker` in the user's data folder.
[[nodiscard]] QString defaultWorkspacePath();

struct RunDetails {
    RunSummary summary = {};
    Settings settings = {};
    Settings recipeSettings = {}; ///< What its recipe gave when the run began.
    Settings environment = {};    ///< Versions, device, threads, precision.
    QString weightsFrom = {};
    std::vector<PreviewSample> previewSamples = {};
};

/// The runs of a workspace, to browse and tend. A value that any thread may use. Calls touch the disk and may throw
/// Error. `run` is a name, or the path of a run's folder.
class Library {
public:
    explicit Library(const QString& workspacePath);

    [[nodiscard]] const QString& path() const { return m_path; }

    /// Newest first. Cheap enough to call every second, once they are known. Best scores that are not by `deadline` are
    /// left for a later call.
    [[nodiscard]] std::vector<RunSummary> runs(QDeadlineTimer deadline = QDeadlineTimer::Forever) const;
    [[nodiscard]] RunDetails details(const QString& run) const;
    /// By rising step, from the catalog.
    [[nodiscard]] std::vector<CheckpointInfo> checkpoints(const QString& run) const;
    /// The same after reading every file in full. Slow.
    [[nodiscard]] std::vector<CheckpointInfo> verifyCheckpoints(const QString& run) const;
    /// The name that a new run or a branch would get.
    [[nodiscard]] QString freeName(const QString& stem) const;
    [[nodiscard]] QString freeBranchName(const QString& run) const;
    [[nodiscard]] std::optional<ByteCount> freeSpace() const;

    /// Throws StorageError unless a run could be made here.
    void checkWritable() const;

    /// Asks the process that owns the run, whichever it is.
    void send(const QString& run, const Request& request) const;
    /// Writes its history as a TensorBoard event file into `folder`, and returns the file's path.
    QString writeEvents(const QString& run, const QString& folder) const;

    void setPinned(const QString& run, qint64 step, bool pinned) const;
    void setNote(const QString& run, qint64 step, const QString& note) const;
    /// Moves it to the desktop's trash, or deletes it where there is none. Refuses a pinned checkpoint and the last
    /// intact one.
    void removeCheckpoint(const QString& run, qint64 step) const;
    /// Likewise. Refuses a run that is training.
    void removeRun(const QString& run) const;

private:
    QString m_path;
};

} // namespace stoker::app
