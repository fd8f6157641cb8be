#include "monitor/Nvml.h"

#include <QDateTime>
#include <QFile>

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>

namespace stoker::monitor {
namespace {

// The parts of NVML's binary interface that we use.
constexpr int kNvmlSuccess = 0;
constexpr int kNvmlNoPermission = 4;
constexpr int kNvmlDriverNotLoaded = 9;
constexpr int kNvmlLibraryNotFound = 12;
constexpr int kNvmlFunctionNotFound = 13;
constexpr int kNvmlGpuIsLost = 15;
constexpr int kNvmlVersionMismatch = 18;
constexpr int kNvmlGpuSensor = 0;
constexpr int kNvmlSmClock = 1;
constexpr quint64 kNvmlHeatReasons = 0x20 | 0x40;
constexpr quint64 kNvmlPowerReasons = 0x4 | 0x8 | 0x80;
constexpr unsigned kNvmlTextBytes = 96;

struct NvmlProcessSample {
    unsigned pid = 0;
    quint64 microseconds = 0;
    unsigned compute = 0;
    unsigned memory = 0;
    unsigned encoder = 0;
    unsigned decoder = 0;
};

struct NvmlMemory {
    quint64 total = 0;
    quint64 free = 0;
    quint64 used = 0;
};

struct NvmlUtilization {
    unsigned gpu = 0;
    unsigned memory = 0;
};

void* loadFirstOf(const QStringList& candidates)
{
    for (const QString& candidate : candidates) {
        // The driver's threads may outlive our use of it, so its code stays mapped.
        if (void* library = ::dlopen(QFile::encodeName(candidate).constData(), RTLD_LAZY | RTLD_NODELETE))
            return library;
    }
    return nullptr;
}

Message describeRefusal(int result)
{
    if (result == kNvmlVersionMismatch)
        return Message("The NVIDIA driver was updated. Restart the computer to use it.");
    if (result == kNvmlNoPermission)
        return Message("This user may not open the NVIDIA card (/dev/nvidia*).");
    return Message("The NVIDIA driver does not answer (NVML error %1).", result);
}

} // namespace

void Nvml::Unload::operator()(void* library) const
{
    ::dlclose(library);
}

template <typename... Arguments>
int Nvml::call(const char* function, Arguments... arguments) const
{
    void* symbol = m_library ? ::dlsym(m_library.get(), function) : nullptr;
    return symbol == nullptr ? kNvmlFunctionNotFound : reinterpret_cast<int (*)(Arguments...)>(symbol)(arguments...);
}

template <typename... Arguments>
QString Nvml::text(const char* function, Arguments... arguments) const
{
    std::array<char, kNvmlTextBytes + 1> buffer = {};
    const bool isKnown = call(function, arguments..., buffer.data(), kNvmlTextBytes) == kNvmlSuccess;
    return isKnown ? QString::fromUtf8(buffer.data()) : QString();
}

Nvml::Nvml()
{
    const QString named = qEnvironmentVariable("STOKER_NVML_LIBRARY");
    m_library.reset(loadFirstOf(named.isEmpty() ? QStringList{"libnvidia-ml.so.1", "/usr/lib/wsl/lib/libnvidia-ml.so.1"}
                                                : QStringList{named}));
    if (!m_library && !named.isEmpty()) {
        m_state = State::Refused;
        m_refusal = Message("Cannot load %1, which STOKER_NVML_LIBRARY names.", named);
        return;
    }
    const int result = m_library ? call("nvmlInit_v2") : kNvmlLibraryNotFound;
    if (result == kNvmlSuccess) {
        m_state = State::Ready;
    } else if (result != kNvmlDriverNotLoaded && result != kNvmlLibraryNotFound) {
        m_state = State::Refused;
        m_refusal = describeRefusal(result);
    }
}

Nvml::~Nvml()
{
    if (m_state == State::Ready)
        call("nvmlShutdown");
}

QString Nvml::driverVersion() const
{
    return text("nvmlSystemGetDriverVersion");
}

int Nvml::cudaVersion() const
{
    int version = 0;
    return call("nvmlSystemGetCudaDriverVersion_v2", &version) == kNvmlSuccess ? version : 0;
}

std::vector<Nvml::Device> Nvml::devices() const
{
    std::vector<Device> found;
    unsigned count = 0;
    if (call("nvmlDeviceGetCount_v2", &count) != kNvmlSuccess)
        return found;
    for (unsigned index = 0; index < count; ++index) {
        Device device = nullptr;
        if (call("nvmlDeviceGetHandleByIndex_v2", index, &device) == kNvmlSuccess)
            found.push_back(device);
    }
    return found;
}

GpuCard Nvml::card(Device device) const
{
    GpuCard found{.name = text("nvmlDeviceGetName", device), .uuid = text("nvmlDeviceGetUUID", device)};
    if (NvmlMemory memory; call("nvmlDeviceGetMemoryInfo", device, &memory) == kNvmlSuccess)
        found.memoryBytes = static_cast<qint64>(memory.total);
    int major = 0;
    int minor = 0;
    if (call("nvmlDeviceGetCudaComputeCapability", device, &major, &minor) == kNvmlSuccess)
        found.computeCapability = QString::number(major) + '.' + QString::number(minor);
    return found;
}

void Nvml::readLoad(Device device, SystemSample& sample) const
{
    NvmlUtilization utilization;
    const int result = call("nvmlDeviceGetUtilizationRates", device, &utilization);
    if (result == kNvmlSuccess)
        sample.gpuPercent = {.value = utilization.gpu};
    else if (result == kNvmlGpuIsLost)
        sample.gpuPercent = {.whyUnavailable = Message("The driver has lost contact with the card.")};
    else
        sample.gpuPercent = {.whyUnavailable = Message("The driver does not report this card's load.")};

    if (NvmlMemory memory; call("nvmlDeviceGetMemoryInfo", device, &memory) == kNvmlSuccess) {
        sample.gpuMemoryUsed = static_cast<qint64>(memory.used);
        sample.gpuMemoryTotal = static_cast<qint64>(memory.total);
    }
    if (unsigned celsius = 0; call("nvmlDeviceGetTemperature", device, kNvmlGpuSensor, &celsius) == kNvmlSuccess)
        sample.gpuCelsius = celsius;
    if (unsigned milliwatts = 0; call("nvmlDeviceGetPowerUsage", device, &milliwatts) == kNvmlSuccess)
        sample.gpuWatts = milliwatts / 1000.0;
}

GpuPressure Nvml::readPressure(Device device) const
{
    GpuPressure pressure{.otherPercent = loadOfOthers(device)};
    if (quint64 reasons = 0; call("nvmlDeviceGetCurrentClocksThrottleReasons", device, &reasons) == kNvmlSuccess) {
        pressure.throttle = (reasons & kNvmlHeatReasons) != 0    ? Throttle::Heat
                            : (reasons & kNvmlPowerReasons) != 0 ? Throttle::Power
                                                                 : Throttle::None;
    }
    unsigned now = 0;
    unsigned highest = 0;
    if (call("nvmlDeviceGetClockInfo", device, kNvmlSmClock, &now) == kNvmlSuccess
        && call("nvmlDeviceGetMaxClockInfo", device, kNvmlSmClock, &highest) == kNvmlSuccess && highest > 0)
        pressure.clockShare = static_cast<double>(now) / highest;
    return pressure;
}

double Nvml::loadOfOthers(Device device) const
{
    constexpr qint64 kSpanMs = 2000;
    std::vector<NvmlProcessSample> samples(512);
    auto count = static_cast<unsigned>(samples.size());
    const auto since = static_cast<quint64>(QDateTime::currentMSecsSinceEpoch() - kSpanMs) * 1000;
    if (call("nvmlDeviceGetProcessUtilization", device, samples.data(), &count, since) != kNvmlSuccess)
        return 0;
    samples.resize(std::min<std::size_t>(count, samples.size()));
    std::ranges::sort(samples, {}, &NvmlProcessSample::microseconds);
    std::map<unsigned, unsigned> loads;
    for (const NvmlProcessSample& sample : samples)
        loads[sample.pid] = sample.compute;

    // In a container the driver names processes by the host's numbers. The busiest is then taken to be this one.
    if (loads.erase(static_cast<unsigned>(::getpid())) == 0 && !loads.empty())
        loads.erase(std::ranges::max_element(loads, {}, &std::map<unsigned, unsigned>::value_type::second));
    double sum = 0;
    for (const auto& [pid, load] : loads)
        sum += load;
    return std::min(sum, 100.0);
}

} // namespace stoker::monitor
