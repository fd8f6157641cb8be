#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <new>
#include <thread>

namespace stoker {

/// Calls `tick` on a thread of its own after each `interval`, until it is destroyed.
[[nodiscard]] inline std::jthread startTicker(std::chrono::milliseconds interval, std::function<void()> tick)
{
    return std::jthread([interval, tick = std::move(tick)](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any never;
        std::unique_lock lock(mutex);
        while (!never.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            try {
                tick();
            } catch (const std::bad_alloc&) {
                continue; // The thread that needs the memory reports it.
            }
        }
    });
}

} // namespace stoker
