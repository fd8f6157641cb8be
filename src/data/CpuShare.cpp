#include "data/CpuShare.h"

#include <algorithm>

namespace stoker::data {

CpuShare::CpuShare(int number)
    : m_number(number)
{}

void CpuShare::divideInto(int shares)
{
    if (shares == m_shares || (m_shares == 1 && ::sched_getaffinity(0, sizeof m_all, &m_all) != 0))
        return;
    m_shares = shares;
    const int stride = std::min(shares, CPU_COUNT(&m_all));
    cpu_set_t own = m_all;
    for (int cpu = 0, place = 0; cpu < CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET(cpu, &m_all) && place++ % stride != m_number % stride)
            CPU_CLR(cpu, &own);
    }
    ::sched_setaffinity(0, sizeof own, &own); // A refusal only costs speed.
}

} // namespace stoker::data
