#pragma once

#include "core/RunInfo.h"
#include "workspace/FileLock.h"

#include <QJsonObject>

#include <functional>
#include <set>

namespace stoker::workspace {

struct StoredJob {
    QString name = {};                 ///< That of its run.
    RunState state = RunState::Queued; ///< As the queue's runner last wrote it.
    bool hasBegun = false;             ///< Its run has started.
    Message failure = {};
    QJsonObject request = {};
    QStringList keeps = {};  ///< Checkpoints that it starts from, as RUN@STEP. They are not pruned until it has begun.
    QStringList awaits = {}; ///< Runs whose weights it takes, and which were unfinished when it was added.
};

using StoredJobs = std::vector<StoredJob>;

/// A workspace's queue.json, and the lock of whoever runs it. A value that any thread may use.
class QueueFile {
public:
    explicit QueueFile(const QString& workspacePath);

    /// In order. Throws Error if the file is damaged or of a newer format.
    [[nodiscard]] StoredJobs read() const;
    /// Reads, changes and durably writes. Safe against other threads and processes that do the same.
    void update(const std::function<void(StoredJobs&)>& change) const;
    /// The names that jobs keep for runs which are still to come. None if the file cannot be read.
    [[nodiscard]] QStringList reservedNames() const;
    /// The steps of that run which jobs keep. Likewise.
    [[nodiscard]] std::set<qint64> keptSteps(const QString& run) const;

    /// Absent if the queue has a runner already. Call it inside update().
    [[nodiscard]] std::optional<FileLock> tryTakeOver() const;
    [[nodiscard]] bool hasRunner() const;
    void askToStop() const;
    /// From then until the runner has ended.
    [[nodiscard]] bool isStopping() const;

private:
    [[nodiscard]] StoredJobs notBegun() const;
    [[nodiscard]] QString path() const { return m_folder + "/queue.json"; }
    [[nodiscard]] QString lockPath() const { return m_folder + "/queue.lock"; }
    [[nodiscard]] QString stopPath() const { return m_folder + "/stop"; }

    QString m_folder;
};

} // namespace stoker::workspace
