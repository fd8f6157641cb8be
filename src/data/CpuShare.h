#pragma once

#include <sched.h>

namespace stoker::data {

/// Keeps the thread that makes and calls it to a share of the processors that it may use. Threads with different
/// numbers then never meet, as far as there are processors for them.
class CpuShare {
public:
    explicit CpuShare(int number);

    /// 1 gives them all back.
    void divideInto(int shares);

private:
    int m_number;
    int m_shares = 1;
    cpu_set_t m_all{}; ///< As they were before the division.
};

} // namespace stoker::data
