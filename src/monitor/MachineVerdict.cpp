#include "monitor/MachineVerdict.h"

#include "core/SettingKeys.h"

#include <algorithm>
#include <cmath>

namespace stoker::monitor {
namespace {

/// With the present interludes, if that is known and is a gain.
std::optional<double> rateAtCeiling(const Evidence& evidence)
{
    if (!evidence.ceiling)
        return std::nullopt;
    const Timings& timings = evidence.timings;
    const double rate = evidence.rateWithout(timings.stepSeconds() - timings.steps / *evidence.ceiling);
    return rate > evidence.rate() ? std::optional(rate) : std::nullopt;
}

std::optional<Fix> halveBatch(const RunTraits& run)
{
    const qint64 half = run.batch / 2;
    if (half == 0)
        return std::nullopt;
    return Fix{Message("Use a batch of %1", half), {{keys::kBatch, QString::number(half)}}};
}

/// Nothing if that many were tried in vain. The load wavers, also by a trial, so a tried number near `count` stands.
std::optional<Fix> useThreads(int count, const Evidence& evidence)
{
    const int present = evidence.run.threads;
    if (const std::optional<TriedChange>& tried = evidence.tried; tried && tried->change.key == keys::kThreads) {
        const int before = tried->change.text.toInt();
        if ((before > present) == (count > present) && std::abs(before - count) <= std::max(1, before / 4)) {
            if (tried->isInVain)
                return std::nullopt;
            count = before;
        }
    }
    return Fix{count == 1 ? Message("Use 1 thread") : Message("Use %1 threads", count),
               {{keys::kThreads, QString::number(count)}}};
}

bool lacksCores(const Evidence& evidence, const TimeSplit& split)
{
    const HostPressure& host = evidence.host;
    const double threads = std::min<double>(evidence.run.threads, evidence.system.cores);
    if (evidence.run.onGpu) {
        return split.decode + split.augment + split.launch >= kNotableShare * split.total()
               && host.otherCores >= 0.4 * host.cpus && host.idleCores < kNotableShare * host.cpus;
    }
    if (host.otherCores >= 0.3 && threads + host.otherCores - host.cpus >= kNotableShare * threads)
        return true;
    // Less can do harm too: threads wait for each other, and two logical processors may be one core.
    return evidence.ceiling && host.otherCores >= host.cpus / 8
           && evidence.timings.steps / split.compute < 0.75 * *evidence.ceiling;
}

} // namespace

std::optional<Verdict> judgeMemory(const Evidence& evidence)
{
    constexpr double kNotableSwapping = 1e6;
    constexpr double kFullCard = 0.97;
    const SystemSample& system = evidence.system;
    if (const HostPressure& host = evidence.host; host.swapBytesPerSecond >= kNotableSwapping) {
        Verdict verdict{.bottleneck = Bottleneck::Memory,
                        .headline =
                            Message("Memory has run out: %1 of this run is swapped out, and %2/s is read back.",
                                    ByteCount{host.swappedBytes}, ByteCount{std::llround(host.swapBytesPerSecond)}),
                        .advice = Message("Close other programs, or use a smaller batch"),
                        .fix = evidence.run.onGpu ? std::nullopt : halveBatch(evidence.run)};
        if (const qint64 cached = evidence.loader.cache.memoryBytes; cached >= host.swappedBytes / 2) {
            const double gigabytes = std::max(
                0.1, std::floor(static_cast<double>(std::min(cached / 2, cached - host.swappedBytes)) / 1e8) / 10);
            verdict.advice = Message("Close other programs, or keep less of the cache in memory");
            verdict.expectedRate = rateAtCeiling(evidence);
            verdict.fix = {Message("Cache %1 GB in memory", gigabytes),
                           {{keys::kCacheMemory, QString::number(gigabytes)}}};
        }
        return verdict;
    }
    // Linux's own driver refuses more memory. Windows' goes on in the host's, many times slower.
    if (evidence.run.onGpu && evidence.run.isUnderWsl && system.gpuMemoryUsed && system.gpuMemoryTotal
        && static_cast<double>(*system.gpuMemoryUsed) >= kFullCard * static_cast<double>(*system.gpuMemoryTotal)) {
        return Verdict{.bottleneck = Bottleneck::Memory,
                       .headline =
                           Message("The GPU's memory is full (%1 of %2), and Windows then spills into system memory.",
                                   ByteCount{*system.gpuMemoryUsed}, ByteCount{*system.gpuMemoryTotal}),
                       .advice = Message("A smaller batch that fits is often several times faster"),
                       .fix = halveBatch(evidence.run)};
    }
    return std::nullopt;
}

std::optional<Verdict> judgeContention(const Evidence& evidence, const TimeSplit& split)
{
    if (const double others = evidence.gpu.otherPercent;
        others >= 100 * std::max(kNotableShare, largestLoss(split) / split.total())) {
        return Verdict{.bottleneck = Bottleneck::Contention,
                       .headline = Message("Other programs take %1% of the GPU.", qRound(others)),
                       .advice = Message("End them (nvidia-smi lists them), or choose another GPU"),
                       .expectedRate =
                           rateAtCeiling(evidence).value_or(evidence.rate() / std::max(1 - others / 100, 0.1))};
    }
    const HostPressure& host = evidence.host;
    const double lostShare = largestLoss(split) / split.total();
    if (!lacksCores(evidence, split) || lostShare > std::max(kNotableShare, host.otherCores / host.cpus))
        return std::nullopt;
    const double cores = std::round(10 * host.otherCores) / 10;
    const double ownShare = std::clamp(host.cpus - host.otherCores, 0.1, 1.0); // Of a single thread.
    const Message taken = host.cpus == 1 ? Message("%1% of the core", percentOf(host.otherCores, 1))
                                         : Message("%1 of the %2 cores", cores, host.cpus);
    Verdict verdict{.bottleneck = Bottleneck::Contention,
                    .headline = host.busiestOther.isEmpty()
                                    ? Message("Other programs take %1.", taken)
                                    : Message("Other programs take %1, most of all %2.", taken, host.busiestOther),
                    .advice = Message("End them, or wait for them"),
                    .expectedRate = rateAtCeiling(evidence)};
    // The ceiling is out of reach while something else holds training up too.
    if (lostShare >= kNotableShare)
        verdict.expectedRate.reset();
    if (!verdict.expectedRate && !evidence.run.onGpu && evidence.run.threads == 1 && ownShare < 1)
        verdict.expectedRate = evidence.rate() / ownShare;
    if (const auto free = static_cast<int>(std::max(1.0, std::round(host.cpus - host.otherCores)));
        !evidence.run.onGpu && free < evidence.run.threads)
        verdict.fix = useThreads(free, evidence);
    if (verdict.fix)
        verdict.advice = Message("End those programs, or use fewer compute threads while they run");
    return verdict;
}

std::optional<Verdict> judgeIdleCores(const Evidence& evidence)
{
    const RunTraits& run = evidence.run;
    // A trial of more threads is part of the load for a while.
    const double margin = evidence.tried && evidence.tried->change.key == keys::kThreads ? 0 : 0.25;
    const int threads = std::min(run.usualThreads, run.threads + qRound(evidence.host.idleCores - margin));
    if (run.onGpu || !run.whyGpuIsIdle.isEmpty() || threads < (1 + 2 * kNotableShare) * run.threads)
        return std::nullopt;
    const std::optional<Fix> fix = useThreads(threads, evidence);
    if (!fix)
        return std::nullopt;
    return Verdict{
        .headline = Message("Training uses only %1 of %2 cores, and others are idle.", run.threads, run.usualThreads),
        .advice =
            Message("Raise %1 to %2, unless they are to stay free", QString(keys::kThreads), fix->changes.front().text),
        .fix = fix};
}

std::optional<Verdict> judgeThrottling(const Evidence& evidence)
{
    // A busy card nearly always touches its power limit, and is then still near its highest clock.
    const GpuPressure& gpu = evidence.gpu;
    const int clock = percentOf(gpu.clockShare, 1);
    const double unthrottled = evidence.rate() * (1 - kNotableShare) / std::max(gpu.clockShare, 0.1);
    if (gpu.throttle == Throttle::Heat && gpu.clockShare < 0.8) {
        const auto celsius = evidence.system.gpuCelsius;
        return Verdict{.headline = celsius ? Message("The GPU is too hot (%1 °C), and runs at %2% of its clock rate.",
                                                     *celsius, clock)
                                           : Message("The GPU is too hot, and runs at %1% of its clock rate.", clock),
                       .advice = Message("Clean its fans, or give it more air"),
                       .expectedRate = unthrottled};
    }
    if (gpu.throttle == Throttle::Power && gpu.clockShare < 0.65) {
        return Verdict{
            .headline = Message("The GPU is held back by its power limit, and runs at %1% of its clock rate.", clock),
            .advice = Message("Plug a laptop in, or raise the limit (nvidia-smi -pl)"),
            .expectedRate = unthrottled};
    }
    if (!evidence.run.onGpu && evidence.host.throttledShare >= kNotableShare) {
        return Verdict{.headline = Message("The processor is too hot, and is slowed down %1% of the time.",
                                           percentOf(evidence.host.throttledShare, 1)),
                       .advice = Message("Clean its fans, or give it more air"),
                       .expectedRate = rateAtCeiling(evidence)};
    }
    return std::nullopt;
}

} // namespace stoker::monitor
