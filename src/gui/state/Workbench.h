#pragma once

#include "app/Models.h"
#include "gui/models/RunListModel.h"
#include "gui/state/LocalTraining.h"
#include "gui/state/WatchedRun.h"

#include <QMap>

namespace stoker::gui {

/// The window's state without its widgets: the runs of a workspace, the selected one, and the one trained here.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(const QString& workspacePath);

    [[nodiscard]] const app::Library& library() const { return m_library; }
    [[nodiscard]] RunListModel& runs() { return m_runs; }
    [[nodiscard]] WatchedRun& run() { return m_run; }
    [[nodiscard]] LocalTraining& training() { return m_training; }
    /// Why the runs cannot be listed, if so.
    [[nodiscard]] const Message& problem() const { return m_problem; }

    /// Whichever process trains it.
    [[nodiscard]] bool hasRunInTraining() const;

    /// Whether the selected run's network is a program that the user has neither trained here nor allowed.
    [[nodiscard]] bool awaitsTrust() const { return m_run.hasOwnNetwork() && !m_trustedRuns.contains(m_run.name()); }
    /// Allows it for as long as this window shows this workspace.
    void trustRun();
    /// One that runs no program but those.
    [[nodiscard]] app::ModelRequest modelRequest(const QString& model) const;

    /// Shows the runs of another workspace.
    void open(const QString& workspacePath);
    /// An empty name selects none.
    void select(const QString& name);
    /// To the selected run, whichever process trains it.
    void send(const Request& request);
    /// Continues from a checkpoint of the selected run, in place or as a branch.
    void resume(qint64 step, const Assignments& changes);
    /// Whether a resume of the selected run is preparing.
    [[nodiscard]] bool isResuming() const;
    /// Changes the workspace in the background, then shows the result or emits failed().
    void tend(std::function<void(const app::Library&)> change);
    /// While nobody can see the window, nothing is read.
    void setDormant(bool dormant) { m_monitor->setDormant(dormant); }

Q_SIGNALS:
    /// The list of runs is up to date, and the selected run is in it.
    void listed();
    void trustChanged();
    /// Something that the user asked of a run could not be done.
    void failed(const QString& reason);

private:
    void forgetReplacedRuns();
    void take(const WorkspaceNews& news);

    app::Library m_library;
    RunListModel m_runs;
    WatchedRun m_run;
    Message m_problem;
    QString m_resumedRun;
    QMap<QString, QDateTime> m_trustedRuns; ///< With the time when each was made, once that is known.
    Worker m_errands;
    std::unique_ptr<WorkspaceMonitor> m_monitor;
    LocalTraining m_training;
};

} // namespace stoker::gui
