#include "app/Library.h"

#include "app/training/Rescue.h"
#include "core/Files.h"
#include "workspace/EventMirror.h"
#include "workspace/Mailbox.h"
#include "workspace/Tending.h"
#include "workspace/Workspace.h"

#include <QStandardPaths>

namespace stoker::app {

using workspace::RunFolder;
using workspace::Workspace;

QString defaultWorkspacePath()
{
    if (const QString chosen = qEnvironmentVariable("STOKER_WORKSPACE"); !chosen.isEmpty())
        return absolutePath(chosen);
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/stoker";
}

Library::Library(const QString& workspacePath)
    : m_path(Workspace(workspacePath).path())
{}

std::vector<RunSummary> Library::runs(QDeadlineTimer deadline) const
{
    std::vector<RunSummary> runs = Workspace(m_path).runs(deadline);
    for (RunSummary& run : runs) {
        // A run whose disk is full cannot write down that it waits.
        const std::optional<RunStatus> status =
            isLive(run.state) ? workspace::SpareMailbox::statusOf(run.path) : std::nullopt;
        if (status && status->alert) {
            run.state = RunState::Paused;
            run.step = status->step;
            run.failure = status->alert->message;
        } else if (run.failure.isEmpty() && (run.state == RunState::Interrupted || run.state == RunState::Stopped)) {
            run.failure = laterWorkElsewhere(RunFolder(run.path), run.latestCheckpoint.value_or(0));
        }
    }
    return runs;
}

RunDetails Library::details(const QString& run) const
{
    const Workspace space(m_path);
    const RunFolder folder = space.findRun(run);
    workspace::RunRecord record = folder.record();
    RunDetails details;
    details.summary = space.summary(folder);
    details.settings = std::move(record.settings);
    details.recipeSettings = std::move(record.recipeSettings);
    details.environment = std::move(record.environment);
    details.weightsFrom = std::move(record.weightsFrom);
    details.previewSamples = folder.previewSamples();
    return details;
}

std::vector<CheckpointInfo> Library::checkpoints(const QString& run) const
{
    const Workspace space(m_path);
    return space.checkpoints(space.findRun(run));
}

std::vector<CheckpointInfo> Library::verifyCheckpoints(const QString& run) const
{
    const Workspace space(m_path);
    return space.verifyCheckpoints(space.findRun(run));
}

QString Library::freeName(const QString& stem) const
{
    return Workspace(m_path).freeName(stem);
}

QString Library::freeBranchName(const QString& run) const
{
    const Workspace space(m_path);
    return space.freeBranchName(space.findRun(run).name());
}

std::optional<ByteCount> Library::freeSpace() const
{
    return Workspace(m_path).freeSpace();
}

void Library::checkWritable() const
{
    const Workspace space(m_path);
    space.checkNewRun(space.freeName("run"));
}

void Library::send(const QString& run, const Request& request) const
{
    Workspace(m_path).send(run, request);
}

QString Library::writeEvents(const QString& run, const QString& folder) const
{
    return workspace::EventMirror(Workspace(m_path).findRun(run), folder).catchUp();
}

void Library::setPinned(const QString& run, qint64 step, bool pinned) const
{
    workspace::setPinned(Workspace(m_path).findRun(run), step, pinned);
}

void Library::setNote(const QString& run, qint64 step, const QString& note) const
{
    workspace::setNote(Workspace(m_path).findRun(run), step, note);
}

void Library::removeCheckpoint(const QString& run, qint64 step) const
{
    workspace::removeCheckpoint(Workspace(m_path).findRun(run), step);
}

void Library::removeRun(const QString& run) const
{
    workspace::removeRun(Workspace(m_path).findRun(run));
}

} // namespace stoker::app
