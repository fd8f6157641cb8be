#pragma once

#include "core/Error.h"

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

} // namespace stoker::data
