#pragma once

#include "core/RunInfo.h"
#include "core/RunStatus.h"
#include "workspace/FileLock.h"

namespace stoker::workspace {

/// A request as one line, for a pipe.
[[nodiscard]] QByteArray requestToLine(const Request& request);
[[nodiscard]] std::optional<Request> requestFromLine(const QByteArray& line);

/// Leaves a request in `folder`. One that is only a command needs no room on the disk.
void postRequest(const QString& folder, const Request& request);
/// Removes and returns the waiting requests, oldest first. Never throws: trouble with this folder must not end a run.
[[nodiscard]] std::vector<Request> takeRequests(const QString& folder);

/// Where a run's owner can be seen and reached while the run's own disk is full or gone: a folder in shared memory,
/// which only this user can open. It lasts as long as this object.
class SpareMailbox {
public:
    /// Throws StorageError.
    explicit SpareMailbox(const QString& runPath);
    ~SpareMailbox();
    SpareMailbox(const SpareMailbox&) = delete;
    SpareMailbox& operator=(const SpareMailbox&) = delete;

    void publish(const RunStatus& status) const;
    [[nodiscard]] std::vector<Request> take() const;

    /// Absent unless the run at that path has one just now.
    [[nodiscard]] static std::optional<RunStatus> statusOf(const QString& runPath);
    /// False if it has none.
    [[nodiscard]] static bool post(const QString& runPath, const Request& request);

private:
    QString m_folder;
    std::optional<FileLock> m_lock;
};

} // namespace stoker::workspace
