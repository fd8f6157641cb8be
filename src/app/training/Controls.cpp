#include "app/training/Controls.h"

#include "core/Error.h"

namespace stoker::app {

void Controls::send(const Request& request)
{
    if (request.command == Command::Stop) {
        m_stop.request_stop();
        return;
    }
    const std::scoped_lock lock(m_mutex);
    if (request.command == Command::Save)
        m_saveRequested = true;
    else if (request.command == Command::TryBatchSizes)
        m_trialsRequested = true;
    else if (request.command == Command::SkipValidation)
        m_skipRequested = true;
    else if (request.command != Command::Pause || m_wanted != Command::Release)
        m_wanted = request.command;
    for (const Assignment& change : request.changes)
        std::erase_if(m_changes, [&](const Assignment& earlier) { return earlier.key == change.key; });
    m_changes.insert(m_changes.end(), request.changes.begin(), request.changes.end());
    if (!request.moveTo.isEmpty())
        m_destination = request.moveTo;
    m_hasNews = true;
    m_changed.notify_all();
}

void Controls::throwIfStopped() const
{
    if (m_stop.stop_requested())
        throw Cancelled();
}

bool Controls::isPaused() const
{
    const std::scoped_lock lock(m_mutex);
    return m_wanted != Command::Continue && !m_stop.stop_requested();
}

bool Controls::isReleased() const
{
    const std::scoped_lock lock(m_mutex);
    return m_wanted == Command::Release && !m_stop.stop_requested();
}

bool Controls::wantsChanges() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_changes.empty();
}

bool Controls::wantsAnotherSitting() const
{
    return isReleased() || wantsChanges() || wantsMoving();
}

bool Controls::wantsMoving() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_destination.isEmpty();
}

bool Controls::takeSaveRequest()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_saveRequested, false);
}

bool Controls::takeTrialsRequest()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_trialsRequested, false);
}

bool Controls::takeSkipRequest()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_skipRequested, false);
}

Assignments Controls::takeChanges()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_changes, {});
}

QString Controls::takeDestination()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_destination, {});
}

void Controls::wait(std::chrono::milliseconds patience)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, m_stop.get_token(), patience, [this] { return std::exchange(m_hasNews, false); });
}

} // namespace stoker::app
