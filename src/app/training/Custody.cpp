#include "app/training/Custody.h"

#include "app/team/Briefing.h"
#include "app/training/Opening.h"
#include "app/training/Rescue.h"
#include "app/training/RunEvents.h"
#include "engine/Cuda.h"

namespace stoker::app {
namespace {

/// Between sittings there is no writer thread. What fails here stays in the journal for the next one.
void commitJournal(const workspace::RunFolder& folder, Journal& journal, const std::optional<RunStatus>& status)
{
    HistoryChunk chunk = journal.take();
    try {
        workspace::HistoryWriter(folder).append(chunk, status);
    } catch (const Error&) {
        journal.putBack(std::move(chunk));
    }
}

} // namespace

Custody::Custody(workspace::Workspace workspace, OpenRun run, const Attendants& attendants, Progress progress)
    : m_workspace(std::move(workspace))
    , m_run(std::move(run))
    , m_attendants(attendants)
    , m_progress(std::move(progress))
{}

Ended Custody::run()
{
    while (true) {
        if (const std::optional<Ended> ended = Sitting(m_workspace, m_run, m_attendants).run())
            return *ended;
        if (const QString destination = m_attendants.controls.takeDestination(); !destination.isEmpty()) {
            moveTo(destination);
            continue;
        }
        Ended ended{.state = RunState::Stopped, .run = m_run.folder().name(), .step = m_run.step()};
        try {
            reopen();
            continue;
        } catch (const Cancelled&) {
            // It was saved when its sitting ended.
        } catch (...) {
            ended.state = RunState::Failed;
            ended.error = currentError();
        }
        m_attendants.journal.add(describeEnd(ended));
        commitJournal(m_run.folder(), m_attendants.journal, {});
        recordEnd(m_run, ended, m_attendants.journal);
        return ended;
    }
}

void Custody::moveTo(const QString& workspacePath)
{
    Journal& journal = m_attendants.journal;
    const workspace::RunFolder former = m_run.folder();
    HistoryChunk unwritten = journal.take();
    try {
        const workspace::Workspace destination(workspacePath);
        recordState(m_run, RunState::Stopped);
        createFolder(m_run, destination, destination.freeName(former.name()), former, unwritten);
        m_workspace = destination;
    } catch (...) {
        journal.putBack(std::move(unwritten));
        journal.report({Severity::Warning, Message("The run stays where it is. %1", currentError().message())});
        return;
    }
    leaveForwardingNote(former, m_run.record.id, m_run.step(), m_run.folder().path());
    journal.tell(Moved{m_workspace.path(), m_run.folder().name()});
    journal.report({Severity::Note, Message("The run goes on in %1. Its earlier checkpoints stay in %2.",
                                            m_run.folder().path(), former.path())});
}

void Custody::reopen()
{
    const workspace::RunFolder folder = m_run.folder();
    const RunStatus released{.phase = Phase::Released, .step = m_run.step(), .steps = m_run.record.steps};
    data::DecodedItems decoded =
        m_attendants.controls.isReleased() ? data::DecodedItems() : m_run.trainer->feed().maker().takeDecoded();
    dismissTeam(*m_run.setup);
    m_run.trainer.reset();
    m_run.setup.reset();
    engine::cuda::releaseMemory();
    waitWhileReleased(folder, released);

    commitJournal(folder, m_attendants.journal, {}); // So that the resume drops the marks that it makes again.
    const OpeningContext context{m_workspace, m_attendants.journal, m_progress};
    m_attendants.watchdog.beat(Phase::Preparing);
    if (const Assignments changes = m_attendants.controls.takeChanges(); !changes.empty()) {
        try {
            const std::optional<Speed> before = m_run.speedBeforeChange;
            m_run = openResumedRun({.checkpoint = folder.name(), .changes = changes}, context, m_run.owned,
                                   std::move(decoded));
            m_run.speedBeforeChange = before;
            return;
        } catch (const Cancelled&) {
            throw;
        } catch (...) {
            m_attendants.journal.report({Severity::Warning, Message("The change was refused, and the run goes on as it "
                                                                    "was. %1",
                                                                    currentError().message())});
        }
    }
    m_run = openResumedRun({.checkpoint = folder.name()}, context, m_run.owned);
}

void Custody::waitWhileReleased(const workspace::RunFolder& folder, const RunStatus& status)
{
    Controls& controls = m_attendants.controls;
    if (controls.isReleased()) {
        m_attendants.watchdog.beat(Phase::Paused);
        m_attendants.journal.report({Severity::Note, Message("The device's memory is free until the run continues.")});
        commitJournal(folder, m_attendants.journal, status);
    }
    while (controls.isReleased()) {
        m_attendants.journal.tell(status);
        controls.wait(std::chrono::milliseconds(250));
        for (const Request& request : folder.takeRequests())
            controls.send(request);
    }
    controls.throwIfStopped();
}

} // namespace stoker::app
