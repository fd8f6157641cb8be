#pragma once

#include <array>
#include <csignal>
#include <functional>
#include <thread>

namespace stoker {

/// While it lives, SIGINT, SIGTERM and SIGHUP call `onSignal` on a thread of its own instead of ending the process,
/// and SIGPIPE is ignored. There may be only one at a time.
class SignalWatcher {
public:
    explicit SignalWatcher(std::function<void(int signal)> onSignal);
    ~SignalWatcher();
    SignalWatcher(const SignalWatcher&) = delete;
    SignalWatcher& operator=(const SignalWatcher&) = delete;

private:
    static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

    std::array<int, 2> m_pipe{-1, -1};
    std::array<struct sigaction, kSignals.size()> m_previous{};
    std::thread m_thread;
};

} // namespace stoker
