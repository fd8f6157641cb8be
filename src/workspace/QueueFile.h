#pragma once

#include "core/RunInfo.h"
#include "workspace/FileLock.h"

#include <QJsonObject>

#include <functional>

namespace stoker::workspace {

struct StoredJob {
    QString name = {};                 ///< That of its run.
    RunState state = RunState::Queued; ///< As the queue's runner last wrote it.
    bool hasBegun = false;             ///< Its run has started.
    Message failure = {};
    QJsonObject request = {};
};

using StoredJobs = std::vector<StoredJob>;

/// A workspace's queue.json, and the lock and the mailbox of whoever runs it. A value that any thread may use.
class QueueFile {
public:
    explicit QueueFile(const QString& workspacePath);

    /// In order. Throws Error if the file is damaged or of a newer format.
    [[nodiscard]] StoredJobs read() const;
    /// Reads, changes and durably writes. Safe against other threads and processes that do the same.
    void update(const std::function<void(StoredJobs&)>& change) const;
    /// The names that jobs keep for runs which are still to come. None if the file cannot be read.
    [[nodiscard]] QStringList reservedNames() const;

    /// Absent if the queue has a runner already.
    [[nodiscard]] std::optional<FileLock> tryTakeOver() const;
    [[nodiscard]] bool hasRunner() const;
    [[nodiscard]] QString commandsFolder() const { return m_folder + "/commands"; }

private:
    [[nodiscard]] QString path() const { return m_folder + "/queue.json"; }
    [[nodiscard]] QString lockPath() const { return m_folder + "/queue.lock"; }

    QString m_folder;
};

} // namespace stoker::workspace
