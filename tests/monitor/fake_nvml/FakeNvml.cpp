// Stands in for NVIDIA's management library, with two cards: one that reports nothing but its identity, and one that
// reports every figure but its temperature, for which there is no function. FAKE_NVML_INIT sets the result of starting.

#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int kSuccess = 0;
constexpr int kNotSupported = 3;

struct Card {
    const char* name;
    const char* uuid;
    int major;
    int minor;
    bool reportsFigures;
};

constexpr std::array<Card, 2> kCards = {{
    {"GeForce GTX 1060", "GPU-aaaaaaaa-0000-0000-0000-000000000000", 6, 1, false},
    {"GeForce RTX 3080", "GPU-bbbbbbbb-0000-0000-0000-000000000000", 8, 6, true},
}};

struct ProcessSample {
    unsigned pid;
    unsigned long long time;
    unsigned compute;
    std::array<unsigned, 3> otherEngines = {};
};

int copyText(const char* text, char* buffer, unsigned size)
{
    std::snprintf(buffer, size, "%s", text);
    return kSuccess;
}

template <typename T>
int report(const Card* card, T* destination, const T& value)
{
    if (!card->reportsFigures)
        return kNotSupported;
    *destination = value;
    return kSuccess;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are NVIDIA's.
extern "C" {

int nvmlInit_v2()
{
    const char* result = std::getenv("FAKE_NVML_INIT");
    return result == nullptr ? kSuccess : static_cast<int>(std::strtol(result, nullptr, 10));
}

int nvmlShutdown()
{
    return kSuccess;
}

int nvmlSystemGetDriverVersion(char* buffer, unsigned size)
{
    return copyText("575.57.08", buffer, size);
}

int nvmlSystemGetCudaDriverVersion_v2(int* version)
{
    *version = 12090;
    return kSuccess;
}

int nvmlDeviceGetCount_v2(unsigned* count)
{
    *count = kCards.size();
    return kSuccess;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, const Card** card)
{
    *card = &kCards.at(index);
    return kSuccess;
}

int nvmlDeviceGetName(const Card* card, char* buffer, unsigned size)
{
    return copyText(card->name, buffer, size);
}

int nvmlDeviceGetUUID(const Card* card, char* buffer, unsigned size)
{
    return copyText(card->uuid, buffer, size);
}

int nvmlDeviceGetCudaComputeCapability(const Card* card, int* major, int* minor)
{
    *major = card->major;
    *minor = card->minor;
    return kSuccess;
}

int nvmlDeviceGetMemoryInfo(const Card* card, std::array<unsigned long long, 3>* totalFreeUsed)
{
    return report(card, totalFreeUsed, {10'000'000'000, 7'000'000'000, 3'000'000'000});
}

int nvmlDeviceGetUtilizationRates(const Card* card, std::array<unsigned, 2>* gpuAndMemory)
{
    return report(card, gpuAndMemory, {87, 12});
}

int nvmlDeviceGetCurrentClocksThrottleReasons(const Card* card, unsigned long long* reasons)
{
    return report(card, reasons, 0x4ULL | 0x20ULL);
}

int nvmlDeviceGetClockInfo(const Card* card, int /*clock*/, unsigned* megahertz)
{
    return report(card, megahertz, 1050U);
}

int nvmlDeviceGetMaxClockInfo(const Card* card, int /*clock*/, unsigned* megahertz)
{
    return report(card, megahertz, 2100U);
}

/// The caller takes 20%, under the host's number if FAKE_NVML_CONTAINER is set, and another process 65% of late.
int nvmlDeviceGetProcessUtilization(const Card* card, std::array<ProcessSample, 3>* samples, unsigned* count,
                                    unsigned long long since)
{
    const unsigned own = std::getenv("FAKE_NVML_CONTAINER") != nullptr ? 2 : static_cast<unsigned>(::getpid());
    *count = 3;
    return report(card, samples, {{{1, since + 2, 65}, {own, since + 1, 20}, {1, since + 1, 5}}});
}

int nvmlDeviceGetPowerUsage(const Card* card, unsigned* milliwatts)
{
    return report(card, milliwatts, 250'500U);
}
}
// NOLINTEND(readability-identifier-naming)
