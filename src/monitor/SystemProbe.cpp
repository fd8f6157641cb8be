#include "monitor/SystemProbe.h"

#include "monitor/Machine.h"
#include "monitor/Nvml.h"
#include "monitor/SystemFiles.h"

#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <utility>

namespace stoker::monitor {
namespace {

double secondsOn(clockid_t clock)
{
    timespec time = {};
    ::clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

struct ClockPair {
    double wall = secondsOn(CLOCK_MONOTONIC);
    double cpu = secondsOn(CLOCK_PROCESS_CPUTIME_ID);
};

std::optional<qint64> residentBytes()
{
    const qint64 pages = readSystemFile("/proc/self/statm").section(' ', 1, 1).toLongLong();
    return pages > 0 ? std::optional(pages * ::sysconf(_SC_PAGESIZE)) : std::nullopt;
}

} // namespace

struct SystemProbe::Private {
    /// NVML numbers cards unlike CUDA, so only the UUID tells which one is in use.
    void findCard(const QString& uuid)
    {
        nvml.emplace();
        if (nvml->state() != Nvml::State::Ready) {
            whyNoLoad = nvml->state() == Nvml::State::Refused
                            ? nvml->refusal()
                            : Message("The driver's library libnvidia-ml is missing, so the load cannot be read.");
            return;
        }
        for (const Nvml::Device candidate : nvml->devices()) {
            if (nvml->card(candidate).uuid.compare(uuid, Qt::CaseInsensitive) == 0)
                card = candidate;
        }
        whyNoLoad = Message("The driver does not list the card in use.");
    }

    Machine machine = probeMachine();
    std::optional<Nvml> nvml;
    std::optional<Nvml::Device> card;
    Message whyNoLoad; ///< Given while there is no `card`.
    ClockPair previous;
    PressureProbe pressure{{}, {}};
};

SystemProbe::SystemProbe(const QString& gpuUuid, Message whyNoGpu, bool isInTeam)
    : m_private(std::make_unique<Private>())
{
    m_private->pressure = {{}, cpusOfThisProcess(), isInTeam};
    m_private->whyNoLoad = std::move(whyNoGpu);
    if (!gpuUuid.isEmpty())
        m_private->findCard(gpuUuid);
}

SystemProbe::~SystemProbe() = default;

SystemSample SystemProbe::sample()
{
    const Machine& machine = m_private->machine;
    SystemSample figures{.cores = machine.cores, .memoryUsed = residentBytes()};
    if (machine.memoryLimit > 0)
        figures.memoryLimit = machine.memoryLimit;

    const ClockPair now;
    const ClockPair before = std::exchange(m_private->previous, now);
    // A quota is enforced over periods, so a short stretch can exceed it.
    if (const double allowed = (now.wall - before.wall) * machine.cores; allowed > 0)
        figures.cpuPercent.value = std::clamp(100 * (now.cpu - before.cpu) / allowed, 0.0, 100.0);
    else
        figures.cpuPercent.whyUnavailable = Message("Not measured yet.");

    if (m_private->nvml && m_private->card)
        m_private->nvml->readLoad(*m_private->card, figures);
    else
        figures.gpuPercent.whyUnavailable = m_private->whyNoLoad;
    return figures;
}

HostPressure SystemProbe::hostPressure()
{
    return m_private->pressure.sample(secondsOn(CLOCK_MONOTONIC));
}

GpuPressure SystemProbe::gpuPressure() const
{
    return m_private->nvml && m_private->card ? m_private->nvml->readPressure(*m_private->card) : GpuPressure();
}

} // namespace stoker::monitor
