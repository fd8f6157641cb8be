#pragma once

#include "core/Error.h"

#include <functional>
#include <future>
#include <stop_token>
#include <thread>

namespace stoker::data {

/// The result of `work`, which runs on a thread of its own and must own all that it touches. After a stop it throws
/// Cancelled and leaves that thread behind, since nothing can interrupt a read from a disk that hangs.
template <typename Work>
auto abandonable(Work work, const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    std::packaged_task<decltype(work())()> task(std::move(work));
    auto result = task.get_future();
    std::thread thread(std::move(task));
    while (result.wait_for(500ms) != std::future_status::ready) {
        if (stop.stop_requested()) {
            thread.detach();
            throw Cancelled();
        }
    }
    thread.join();
    return result.get();
}

/// A thread that is stopped and joined on destruction, or left behind if it hangs. `work` must own all that it touches.
class AbandonableThread {
public:
    explicit AbandonableThread(std::function<void(const std::stop_token&)> work)
    {
        std::packaged_task<void(const std::stop_token&)> task(std::move(work));
        m_done = task.get_future();
        m_thread = std::jthread(std::move(task));
    }

    ~AbandonableThread()
    {
        m_thread.request_stop();
        if (m_done.wait_for(std::chrono::seconds(3)) != std::future_status::ready)
            m_thread.detach();
    }

    Q_DISABLE_COPY_MOVE(AbandonableThread)

private:
    std::future<void> m_done;
    std::jthread m_thread;
};

} // namespace stoker::data
