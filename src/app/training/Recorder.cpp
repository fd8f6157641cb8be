#include "app/training/Recorder.h"

namespace stoker::app {

Recorder::Recorder(workspace::Workspace workspace, workspace::RunFolder run, Journal& journal)
    : m_workspace(std::move(workspace))
    , m_run(std::move(run))
    , m_journal(journal)
    , m_thread([this](const std::stop_token& stop) { this->run(stop); })
{}

Recorder::~Recorder() = default;

void Recorder::publish(const RunStatus& status)
{
    const std::scoped_lock lock(m_mutex);
    m_work.status = status;
    m_changed.notify_all();
}

void Recorder::publish(LivePreviews previews)
{
    const std::scoped_lock lock(m_mutex);
    m_work.previews = std::move(previews);
}

void Recorder::save(workspace::Checkpoint checkpoint)
{
    const std::scoped_lock lock(m_mutex);
    m_work.checkpoint = std::move(checkpoint);
    m_saving = true;
    m_changed.notify_all();
}

std::optional<Error> Recorder::awaitSave()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_saving; });
    return m_saveError;
}

bool Recorder::lastSaveFailed() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_saving && m_saveError;
}

void Recorder::run(const std::stop_token& stop)
{
    std::optional<workspace::HistoryWriter> history;
    for (bool last = false; !last;) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [this] { return m_work.status || m_work.checkpoint; });
        const Work work = std::exchange(m_work, {});
        last = stop.stop_requested() && !work.checkpoint; // A save leaves a line to be written.
        lock.unlock();

        // History first, so that no checkpoint is ahead of it.
        writeHistory(work, history);
        if (work.checkpoint)
            writeCheckpoint(*work.checkpoint);
    }
}

void Recorder::writeHistory(const Work& work, std::optional<workspace::HistoryWriter>& history)
{
    HistoryChunk chunk = m_journal.take();
    try {
        if (!history)
            history.emplace(m_run);
        history->append(chunk, work.status);
        chunk = {};
        if (work.previews)
            history->publishPreviews(work.previews->step, work.previews->previews);
        if (work.checkpoint)
            history->sync();
        m_historyFailing = false;
    } catch (...) {
        m_journal.putBack(std::move(chunk));
        if (!std::exchange(m_historyFailing, true))
            m_journal.report({Severity::Warning, Message("The history waits in memory. %1", currentError().message())});
    }
}

void Recorder::writeCheckpoint(const workspace::Checkpoint& checkpoint)
{
    const qint64 step = checkpoint.header.step;
    std::optional<Error> failure;
    try {
        workspace::writeCheckpoint(m_run.checkpointPath(step), checkpoint);
    } catch (...) {
        failure = currentError();
        m_journal.report({Severity::Warning, Message("Step %1 was not saved. %2", step, failure->message())});
    }
    if (!failure) {
        m_workspace.noteSaved(m_run, step);
        m_journal.add(RunEvent{step, EventKind::Checkpoint, Severity::Note, Message("Saved step %1.", step)});
        m_journal.tell(Saved{step, m_run.checkpointPath(step)});
    }
    const std::scoped_lock lock(m_mutex);
    m_saveError = failure;
    m_saving = false;
    m_changed.notify_all();
}

} // namespace stoker::app
