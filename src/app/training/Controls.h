#pragma once

#include "core/RunInfo.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace stoker::app {

/// Requests on their way to the training thread. Thread-safe.
class Controls {
public:
    void send(const Request& request);

    [[nodiscard]] std::stop_token stopToken() const { return m_stop.get_token(); }
    /// Throws Cancelled once a stop is requested.
    void throwIfStopped() const;
    /// False once a stop is requested, as is isReleased().
    [[nodiscard]] bool isPaused() const;
    [[nodiscard]] bool isReleased() const;
    [[nodiscard]] bool wantsChanges() const;
    [[nodiscard]] bool wantsMoving() const;
    /// For changes, a release or a move.
    [[nodiscard]] bool wantsAnotherSitting() const;

    // Each returns what was asked for since its last call.
    [[nodiscard]] bool takeSaveRequest();
    [[nodiscard]] bool takeTrialsRequest();
    [[nodiscard]] bool takeSkipRequest();
    [[nodiscard]] Assignments takeChanges();
    [[nodiscard]] QString takeDestination();

    /// Returns at the next request, or after `patience`.
    void wait(std::chrono::milliseconds patience);

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::stop_source m_stop;
    Command m_wanted = Command::Continue; ///< Or Pause, or Release.
    bool m_saveRequested = false;
    bool m_trialsRequested = false;
    bool m_skipRequested = false;
    Assignments m_changes;
    QString m_destination;
    bool m_hasNews = false;
};

} // namespace stoker::app
