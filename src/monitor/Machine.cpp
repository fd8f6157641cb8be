#include "monitor/Machine.h"

#include "monitor/ControlGroups.h"
#include "monitor/SystemFiles.h"

#include <QSysInfo>

#include <sched.h>

#include <algorithm>
#include <array>
#include <map>

namespace stoker::monitor {
namespace {

/// The logical processors of each core, by its first.
std::map<int, std::vector<int>> physicalCores(const QString& root, const std::vector<int>& cpus)
{
    std::map<QString, int> firstOfCore;
    std::map<int, std::vector<int>> cores;
    for (const int cpu : cpus) {
        const QString number = QString::number(cpu);
        const QString siblings =
            readSystemFile(root + "/sys/devices/system/cpu/cpu" + number + "/topology/thread_siblings_list");
        cores[firstOfCore.try_emplace(siblings.isEmpty() ? number : siblings, cpu).first->second].push_back(cpu);
    }
    return cores;
}

QString processorName(const QString& root)
{
    for (const QString& line : readSystemFile(root + "/proc/cpuinfo").split('\n')) {
        if (line.startsWith("model name"))
            return line.section(':', 1).simplified();
    }
    return QSysInfo::currentCpuArchitecture();
}

constexpr qint64 kKibibyte = 1024;

qint64 memoryLeft(const QString& root, const QString& meminfo, const GroupLimits& limits)
{
    const qint64 available =
        numberAfter(meminfo, "MemAvailable:").value_or(numberAfter(meminfo, "MemTotal:").value_or(0)) * kKibibyte;
    const qint64 left = std::min(available, limits.memoryLeft.value_or(available));
    // `ulimit -v`, which clusters set, counts address space.
    const auto space = numberAfter(readSystemFile(root + "/proc/self/limits"), "Max address space");
    if (!space)
        return left;
    const qint64 used = numberAfter(readSystemFile(root + "/proc/self/status"), "VmSize:").value_or(0) * kKibibyte;
    return std::clamp<qint64>(*space - used, 0, left);
}

} // namespace

std::vector<int> cpusOfThisProcess()
{
    // One set holds 1,024 processors, and the kernel refuses a mask that is shorter than its own.
    std::array<cpu_set_t, 8> mask = {};
    std::vector<int> cpus;
    if (::sched_getaffinity(0, sizeof mask, mask.data()) != 0)
        return cpus;
    for (std::size_t cpu = 0; cpu < mask.size() * CPU_SETSIZE; ++cpu) {
        if (CPU_ISSET_S(cpu, sizeof mask, mask.data()))
            cpus.push_back(static_cast<int>(cpu));
    }
    return cpus;
}

std::vector<int> shareOfCpus(const QString& root, const std::vector<int>& cpus, int index, int count)
{
    const std::map<int, std::vector<int>> cores = physicalCores(root, cpus);
    const qint64 first = std::ssize(cores) * index / count;
    const qint64 end = std::max<qint64>(first + 1, std::ssize(cores) * (index + 1) / count);
    std::vector<int> share;
    for (qint64 place = 0; const auto& [core, logical] : cores) {
        if (place >= first && place < end)
            share.insert(share.end(), logical.begin(), logical.end());
        ++place;
    }
    return share;
}

void keepToShareOfCpus(int index, int count)
{
    std::array<cpu_set_t, 8> mask = {};
    for (const int cpu : shareOfCpus({}, cpusOfThisProcess(), index, count))
        CPU_SET_S(cpu, sizeof mask, mask.data());
    ::sched_setaffinity(0, sizeof mask, mask.data());
}

qint64 availableMemory()
{
    return memoryLeft({}, readSystemFile("/proc/meminfo"), readGroupLimits({}));
}

Machine probeMachine()
{
    return probeMachine({}, cpusOfThisProcess());
}

Machine probeMachine(const QString& root, const std::vector<int>& allowedCpus)
{
    const QString memory = readSystemFile(root + "/proc/meminfo");
    const qint64 total = numberAfter(memory, "MemTotal:").value_or(0) * kKibibyte;
    const auto logical = static_cast<double>(std::max<std::size_t>(allowedCpus.size(), 1));
    const GroupLimits limits = readGroupLimits(root);

    Machine machine;
    machine.processor = processorName(root);
    machine.cores = std::min(logical, limits.cores.value_or(logical));
    // Threads beyond the quota would only be throttled in turn, while the others wait for them.
    machine.computeThreads = std::max(
        1, std::min(static_cast<int>(physicalCores(root, allowedCpus).size()), static_cast<int>(machine.cores)));
    machine.memoryLimit = std::min(total, limits.memory.value_or(total));
    machine.memoryAvailable = memoryLeft(root, memory, limits);
    return machine;
}

} // namespace stoker::monitor
