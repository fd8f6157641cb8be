#pragma once

#include "app/Queue.h"
#include "app/Recipes.h"
#include "app/RunWatcher.h"
#include "core/Error.h"

#include <QObject>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace stoker::gui {

struct RunRow {
    RunSummary summary;
    QString bestScore = {}; ///< "31.42 dB", or empty.
};

/// What changes only when a run starts or resumes.
struct RunFacts {
    app::RunDetails details = {};
    app::TaskInfo task = {};
};

struct CheckpointList {
    std::vector<CheckpointInfo> checkpoints = {};
    std::optional<ByteCount> freeSpace = {};
    QString branchName = {}; ///< What a branch made now would be called.
};

/// What one look at the watched run found. The optional parts are read only when they may have changed.
struct RunNews {
    app::RunUpdate update = {};
    std::optional<RunFacts> facts = {};
    std::optional<CheckpointList> checkpoints = {};
    Message problem = {}; ///< Why the rest could not be read.
};

struct WorkspaceNews {
    std::vector<RunRow> runs = {};
    Message problem = {}; ///< Why the runs could not be listed.
    RunNews watched = {};
    std::map<QString, RunNews> compared = {};
    app::QueueStatus queue = {};
    Message queueProblem = {};
};

/// Reads the list of runs and the watched run on a thread of its own, about once a second. All of one look arrives
/// together, so that the window repaints once.
class WorkspaceMonitor : public QObject {
    Q_OBJECT

public:
    explicit WorkspaceMonitor(app::Library library);

    /// Follows `run` from its first step, or none if it is empty. No news of the former run arrives after this.
    void watch(const QString& run);
    /// Follows these too, each from its first step on unless it is followed already. Their checkpoints are not read.
    void compare(const QStringList& runs);
    /// Looks at once and then often for a moment, since something is about to change.
    void refresh();
    /// A dormant monitor reads nothing, and catches up later.
    void setDormant(bool dormant);

Q_SIGNALS:
    void arrived(const stoker::gui::WorkspaceNews& news);
    /// The same news, also where the watched run has changed meanwhile.
    void comparedArrived(const stoker::gui::WorkspaceNews& news);

private:
    using Clock = std::chrono::steady_clock;

    struct Orders {
        QString run;
        quint64 watchNumber = 0;
        std::map<QString, quint64> compared; ///< With a number that is new each time that the run is added.
        Clock::time_point briskUntil;
        bool lookNow = false;
        bool dormant = false;
    };

    void loop(const std::stop_token& stop);
    void order(const std::function<void(Orders&)>& change);

    const app::Library m_library;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    Orders m_orders;                       ///< Guarded by m_mutex.
    quint64 m_watchNumber = 0;             ///< The GUI thread's own copy.
    std::map<QString, quint64> m_compared; ///< Likewise.
    quint64 m_compareNumber = 0;
    std::jthread m_thread;
};

} // namespace stoker::gui
