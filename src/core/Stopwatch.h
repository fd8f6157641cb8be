#pragma once

#include <chrono>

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

} // namespace stoker
