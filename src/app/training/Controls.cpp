#include "app/training/Controls.h"

#include <utility>

namespace stoker::app {

void Controls::send(Command command)
{
    if (command == Command::Stop) {
        m_stop.request_stop();
        return;
    }
    const std::scoped_lock lock(m_mutex);
    if (command == Command::Save)
        m_saveRequested = true;
    else
        m_paused = command == Command::Pause;
    m_changed.notify_all();
}

bool Controls::isPaused() const
{
    const std::scoped_lock lock(m_mutex);
    return m_paused && !m_stop.stop_requested();
}

bool Controls::takeSaveRequest()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_saveRequested, false);
}

void Controls::waitWhilePaused()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, m_stop.get_token(), [this] { return !m_paused || m_saveRequested; });
}

} // namespace stoker::app
