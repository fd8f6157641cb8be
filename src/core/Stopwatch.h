#pragma once

#include <chrono>
#include <ctime>

namespace stoker {

/// Runs from its construction, on a clock that never jumps.
class Stopwatch {
public:
    [[nodiscard]] double seconds() const { return secondsUntil(Stopwatch()); }
    [[nodiscard]] double secondsUntil(const Stopwatch& later) const
    {
        return std::chrono::duration<double>(later.m_start - m_start).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

/// The processor time that the calling thread has used.
[[nodiscard]] inline double threadSeconds()
{
    timespec now{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

} // namespace stoker
