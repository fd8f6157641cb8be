#include "app/training/Recorder.h"

#include <QFileInfo>

namespace stoker::app {
namespace {

constexpr std::chrono::milliseconds kFirstRetry(50);
constexpr std::chrono::milliseconds kLongestRetry(3000);
constexpr std::chrono::seconds kLastAttemptPatience(10);
constexpr std::size_t kMostUnsyncedSteps = 100'000;

Error vanished(const workspace::RunFolder& folder)
{
    return Error(Message("The run's folder %1 has vanished.", folder.path()));
}

} // namespace

Recorder::Recorder(workspace::Workspace workspace, OpenRun& run, Journal& journal)
    : m_workspace(std::move(workspace))
    , m_run(run)
    , m_journal(journal)
    , m_durableStep(run.durableStep)
    , m_work{.checkpoints = std::exchange(run.unsaved, {})}
    , m_thread([this](const std::stop_token& stop) { this->run(stop); })
{}

Recorder::~Recorder()
{
    close();
}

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

void Recorder::publish(ValidationReport report)
{
    const std::scoped_lock lock(m_mutex);
    m_work.report = std::make_shared<const ValidationReport>(std::move(report));
}

void Recorder::save(workspace::Checkpoint checkpoint)
{
    const std::scoped_lock lock(m_mutex);
    m_work.checkpoints.push_back(std::move(checkpoint));
    m_changed.notify_all();
}

void Recorder::saveScores(qint64 step, const NamedValues& scores)
{
    const std::scoped_lock lock(m_mutex);
    m_work.lateScores[step] = scores;
    m_changed.notify_all();
}

std::optional<Error> Recorder::trouble() const
{
    const std::scoped_lock lock(m_mutex);
    return m_trouble;
}

bool Recorder::awaitSaves(const std::stop_token& stop, std::optional<std::chrono::duration<double>> patience)
{
    const auto allSaved = [this] { return m_work.checkpoints.empty() && m_work.lateScores.empty(); };
    std::unique_lock lock(m_mutex);
    const auto isOver = [&] { return m_trouble || allSaved(); };
    if (patience)
        m_changed.wait_for(lock, stop, *patience, isOver);
    else
        m_changed.wait(lock, stop, isOver);
    return allSaved();
}

std::optional<workspace::Checkpoint>
Recorder::lastAttempt(const std::function<void(const workspace::Checkpoint&)>& whenSlow)
{
    const auto isOver = [this] { return !m_work.insists; };
    std::unique_lock lock(m_mutex);
    m_work.insists = true;
    m_changed.notify_all();
    if (!m_changed.wait_for(lock, kLastAttemptPatience, isOver) && whenSlow && !m_work.checkpoints.empty()) {
        const workspace::Checkpoint newest = m_work.checkpoints.back();
        lock.unlock();
        whenSlow(newest);
        lock.lock();
    }
    m_changed.wait(lock, isOver);
    return m_work.checkpoints.empty() ? std::nullopt : std::optional(m_work.checkpoints.back());
}

void Recorder::close()
{
    if (!m_thread.joinable())
        return;
    m_thread = {};
    m_run.unsaved = std::move(m_work.checkpoints);
    m_run.durableStep = m_durableStep;
}

void Recorder::run(const std::stop_token& stop)
{
    std::chrono::milliseconds retry = kFirstRetry;
    std::unique_lock lock(m_mutex);
    while (true) {
        if (m_trouble) {
            m_changed.wait_for(lock, stop, retry, [this] { return m_work.insists; });
        } else {
            m_changed.wait(lock, stop, [this] {
                return m_work.insists || m_work.status || !m_work.checkpoints.empty() || !m_work.lateScores.empty();
            });
        }
        if (stop.stop_requested())
            break;
        const Work work = m_work; // The tensors' bytes are shared, not copied.
        m_work.status.reset();
        m_work.previews.reset();
        m_work.report.reset();
        lock.unlock();
        std::optional<Error> failure;
        try {
            attempt(work);
        } catch (...) {
            failure = QFileInfo::exists(m_run.folder().path()) ? currentError() : vanished(m_run.folder());
            dropHistoryWriter();
        }
        lock.lock();
        retry = m_trouble ? std::min(2 * retry, kLongestRetry) : kFirstRetry;
        m_trouble = failure;
        m_work.insists = m_work.insists && !work.insists;
        m_changed.notify_all();
    }
    lock.unlock();
    dropHistoryWriter();
}

void Recorder::attempt(const Work& work)
{
    regainOwnership(work);
    discardHalfSaved(work);
    try {
        writeHistory(work);
    } catch (const Error&) {
        if (!work.insists)
            throw;
        dropHistoryWriter();
    }
    for (const workspace::Checkpoint& checkpoint : work.checkpoints)
        writeCheckpoint(checkpoint);
    for (const auto& scored : work.lateScores) {
        m_run.folder().updateRecord(
            [&](workspace::RunRecord& record) { record.lateScores[scored.first] = scored.second; });
        const std::scoped_lock lock(m_mutex);
        m_work.lateScores.erase(scored.first);
    }
}

/// Open files go on taking writes after their folder has gone, so its absence must be looked for.
void Recorder::regainOwnership(const Work& work)
{
    workspace::OwnedRun& owned = m_run.owned.value();
    if (m_run.holdsFolder())
        return;
    dropHistoryWriter();
    if (!workspace::RunFolder::isRunFolder(owned.folder.path()) || owned.folder.record().id != m_run.record.id)
        throw vanished(owned.folder);
    workspace::RunLock lock(owned.folder);
    discardHalfSaved(work);
    if (const std::vector<qint64> steps = owned.folder.checkpointSteps();
        !steps.empty() && steps.back() > m_durableStep)
        throw StorageError(Message("Another process has trained on in %1 meanwhile.", owned.folder.path()));
    const std::scoped_lock replacing(*m_run.lockMutex);
    owned.lock = std::move(lock);
}

/// A save that failed after its rename leaves a file that nobody was told of, and that may not be durable.
void Recorder::discardHalfSaved(const Work& work) const
{
    for (const workspace::Checkpoint& pending : work.checkpoints) {
        const QString path = m_run.folder().checkpointPath(pending.header.step);
        if (QFileInfo::exists(path) && workspace::readCheckpointHeader(path).saved == pending.header.saved)
            QFile::remove(path);
    }
}

void Recorder::writeHistory(const Work& work)
{
    HistoryChunk chunk = m_journal.take();
    try {
        if (!m_history)
            m_history.emplace(m_run.folder());
        m_history->append(chunk, work.status);
    } catch (...) {
        m_journal.putBack(std::move(chunk));
        throw;
    }
    std::ranges::move(chunk.steps, std::back_inserter(m_unsynced.steps));
    std::ranges::move(chunk.validations, std::back_inserter(m_unsynced.validations));
    if (!work.checkpoints.empty() || work.insists || m_unsynced.steps.size() > kMostUnsyncedSteps) {
        m_history->sync();
        m_unsynced = {};
    }
    if (work.report)
        m_history->publishReport(*work.report);
    if (work.previews)
        m_history->publishPreviews(work.previews->step, work.previews->previews);
}

void Recorder::writeCheckpoint(const workspace::Checkpoint& checkpoint)
{
    const workspace::RunFolder& folder = m_run.folder();
    const qint64 step = checkpoint.header.step;
    workspace::writeCheckpoint(folder.checkpointPath(step), checkpoint);
    m_durableStep = step;
    m_journal.add(RunEvent{step, EventKind::Checkpoint, Severity::Note, Message("Saved step %1.", step)});
    m_journal.tell(Saved{step, folder.checkpointPath(step)});
    try {
        m_workspace.noteSaved(folder, step);
        m_workspace.prune(folder);
    } catch (const Error& error) {
        m_journal.log(Message("Older checkpoints stay until the next save. %1", error.message()));
    }
    const std::scoped_lock lock(m_mutex);
    m_work.checkpoints.pop_front();
}

/// Steps replace themselves when they are written again, so all that is in doubt simply goes back to the journal.
void Recorder::dropHistoryWriter()
{
    m_history.reset();
    m_journal.putBack(std::exchange(m_unsynced, {}));
}

} // namespace stoker::app
