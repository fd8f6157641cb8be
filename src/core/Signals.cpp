#include "core/Signals.h"

#include "core/Error.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace stoker {

namespace {

// A handler may run on any thread, a library's included, and may do little more than write to a pipe.
std::atomic<int> signalPipe = -1;

void forwardSignal(int signal)
{
    const int savedErrno = errno;
    const auto number = static_cast<unsigned char>(signal);
    [[maybe_unused]] const ssize_t written = ::write(signalPipe, &number, 1);
    errno = savedErrno;
}

} // namespace

SignalWatcher::SignalWatcher(std::function<void(int signal)> onSignal)
{
    if (::pipe2(m_pipe.data(), O_CLOEXEC) != 0)
        throw Error(Message("Cannot watch for signals: %1.", qt_error_string(errno)));
    signalPipe = m_pipe[1];
    m_thread = std::thread([readEnd = m_pipe[0], onSignal = std::move(onSignal)] {
        for (;;) {
            unsigned char number = 0;
            const ssize_t count = ::read(readEnd, &number, 1);
            if (count == 1)
                onSignal(number);
            else if (count == 0 || errno != EINTR)
                return;
        }
    });
    for (std::size_t index = 0; index < kSignals.size(); ++index) {
        struct sigaction action {};
        action.sa_handler = kSignals[index] == SIGPIPE ? SIG_IGN : forwardSignal;
        action.sa_flags = SA_RESTART;
        ::sigaction(kSignals[index], &action, &m_previous[index]);
    }
}

SignalWatcher::~SignalWatcher()
{
    for (std::size_t index = 0; index < kSignals.size(); ++index)
        ::sigaction(kSignals[index], &m_previous[index], nullptr);
    signalPipe = -1;
    ::close(m_pipe[1]);
    m_thread.join();
    ::close(m_pipe[0]);
}

} // namespace stoker
