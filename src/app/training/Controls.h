#pragma once

#include "core/RunInfo.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace stoker::app {

/// Commands on their way to the training thread. Thread-safe.
class Controls {
public:
    void send(Command command);

    [[nodiscard]] std::stop_token stopToken() const { return m_stop.get_token(); }
    /// False once a stop is requested.
    [[nodiscard]] bool isPaused() const;
    /// Whether a save was asked for since the last call.
    [[nodiscard]] bool takeSaveRequest();
    /// Returns when the pause ends, or a save is asked for.
    void waitWhilePaused();

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::stop_source m_stop;
    bool m_paused = false;
    bool m_saveRequested = false;
};

} // namespace stoker::app
