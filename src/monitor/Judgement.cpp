#include "monitor/Judgement.h"

#include "core/SettingKeys.h"
#include "monitor/DataVerdict.h"
#include "monitor/MachineVerdict.h"
#include "monitor/OverheadVerdict.h"
#include "monitor/TeamVerdict.h"

#include <QList>

#include <algorithm>
#include <cmath>

namespace stoker::monitor {
namespace {

constexpr double kHealthyShare = 0.8;
constexpr double kUnexplainedSlowness = 0.6;

/// On the CPU, a loader that keeps the queue full still slows the step, by taking its cores.
double secondsTakenByLoader(const Evidence& evidence)
{
    if (evidence.run.onGpu)
        return 0;
    const Timings& timings = evidence.timings;
    const double cores = evidence.system.cores;
    const double threads = std::clamp<double>(evidence.run.threads, 1, std::max(cores, 1.0));
    // The loader is taken to work evenly, while training waits and while it computes.
    const double loaderCores = timings.work.cpuSeconds / timings.stepSeconds();
    const double share = (loaderCores - std::max(cores - threads, 0.0)) / threads;
    const double least = std::clamp(share, 0.0, 0.9) * timings.compute;
    if (!evidence.ceiling)
        return least;
    // The compute threads wait for each other, so a core that is lent may stop them all. No step beats the ceiling.
    return std::clamp(timings.compute - timings.steps / *evidence.ceiling, 0.0, threads * least);
}

/// On the CPU, the steps just after an interlude are slow too: a save is written beside them, and caches are cold. As
/// much of their distance from the ceiling as that can explain goes to the interludes.
TimeSplit withAftermath(TimeSplit split, const Evidence& evidence)
{
    constexpr double kMostOfSave = 4; // As multiples of the time for which training stands still.
    constexpr double kMostOfValidation = 0.5;
    constexpr double kMostSecondsEach = 0.3;
    const RunTraits& run = evidence.run;
    if (run.onGpu || !evidence.ceiling)
        return split;
    const auto mostEvery = [&](qint64 steps) {
        return steps > 0 ? kMostSecondsEach * evidence.timings.steps / static_cast<double>(steps) : 0;
    };
    const double ofValidation = std::min(kMostOfValidation * split.validation, mostEvery(run.validateEvery));
    const double ofSaving =
        std::min(kMostOfSave * split.saving, mostEvery(run.saveEverySteps) + mostEvery(run.validateEvery));
    const double excess = split.compute - evidence.timings.steps / *evidence.ceiling;
    if (excess <= 0 || ofSaving + ofValidation == 0)
        return split;
    const double share = std::min(excess / (ofSaving + ofValidation), 1.0);
    split.saving += share * ofSaving;
    split.validation += share * ofValidation;
    split.compute -= share * (ofSaving + ofValidation);
    return split;
}

TimeSplit splitOf(const Evidence& evidence)
{
    const Timings& timings = evidence.timings;
    const LoaderWork& work = timings.work.seconds() > 0 ? timings.work : evidence.loader.work;
    const double taken = secondsTakenByLoader(evidence);
    // Data that stays on the device is cut there, and no loader has a part in that.
    const double waiting = evidence.loader.cache.deviceBytes > 0 ? 0 : timings.waiting;
    const double perSecond = work.seconds() > 0 ? (waiting + taken) / work.seconds() : 0;

    // The host's time only bounds the device's idle time, which the card's own load tells better.
    double launch = timings.launch;
    if (const std::optional<double> load = evidence.system.gpuPercent.value)
        launch = std::clamp((1 - *load / 100) * timings.stepSeconds() - timings.waiting - timings.transfer
                                - timings.exchange,
                            0.0, launch);
    return {.disk = work.seconds() > 0 ? work.readSeconds * perSecond : waiting,
            .decode = work.decodeSeconds * perSecond,
            .augment = work.augmentSeconds * perSecond,
            .transfer = timings.transfer + timings.waiting - waiting,
            .compute = timings.compute - taken - launch,
            .launch = launch,
            .communication = timings.exchange,
            .saving = timings.saving,
            .validation = timings.validation};
}

/// The largest share of the time that is not compute, if it is notable, or if all of them together are.
std::optional<Verdict> judgeSplit(const Evidence& evidence, const TimeSplit& split)
{
    const double worst = largestLoss(split);
    if (worst < kNotableShare * split.total() && split.compute >= kHealthyShare * split.total())
        return std::nullopt;
    if (worst == split.data()) {
        const double step =
            evidence.ceiling ? evidence.timings.steps / *evidence.ceiling : split.compute + split.launch;
        const double gained = std::max(split.data(), split.data() + split.compute + split.launch - step);
        return judgeData(evidence, split, evidence.rateWithout(gained));
    }
    if (worst == split.communication)
        return judgeCommunication(evidence, split);
    if (worst == split.saving)
        return judgeSaving(evidence, split);
    if (worst == split.validation)
        return judgeValidation(evidence, split);
    return worst == split.launch ? judgeLaunch(evidence, split) : judgeTransfer(evidence, split);
}

Verdict judgeHealthy(const Evidence& evidence, const TimeSplit& split)
{
    const RunTraits& run = evidence.run;
    if (!run.whyGpuIsIdle.isEmpty())
        return {.headline = Message("There is a GPU, but this run trains on the CPU."), .advice = run.whyGpuIsIdle};
    if (const double rate = evidence.timings.steps / (split.compute + split.launch);
        evidence.ceiling && rate < kUnexplainedSlowness * *evidence.ceiling) {
        return {.headline = Message("Steps take %1 times as long as they did on synthetic batches.",
                                    std::round(10 * *evidence.ceiling / rate) / 10),
                .advice = Message("The data keeps up, and no other cause shows. Look for a power-saving mode, or for "
                                  "others who share this machine.")};
    }
    const Assignment fusing{keys::kKernels, "fused"};
    if (run.couldFuse && !(evidence.tried && evidence.tried->isOf(fusing) && evidence.tried->isInVain)) {
        return {.headline = Message("This run computes with LibTorch's plain operators."),
                .advice =
                    Message("Stoker's fused kernels are faster, and change the last bits of the result. Use them"),
                .fix = Fix{Message("Use the fused kernels"), {fusing}}};
    }
    const int computing = percentOf(split.compute, split.total());
    return {.isHealthy = true,
            .headline = run.onGpu
                            ? Message("Nothing is wrong: %1% of the time goes to training on the GPU.", computing)
                            : Message("Nothing is wrong: %1% of the time goes to training on the CPU.", computing),
            .advice = run.onGpu ? Message("The data keeps up. Only a smaller model or a faster card would be faster.")
                                : Message("The data keeps up. A smaller model or a GPU would be faster.")};
}

/// The verdict's, if it rests on what was measured.
std::optional<double> rateToExpect(const Verdict& verdict, const Evidence& evidence, const TimeSplit& split)
{
    if (const std::optional<Assignment> change = changeToTry(verdict)) {
        const std::optional<TriedChange>& tried = evidence.tried;
        if (!tried || !tried->isOf(*change) || !tried->rate)
            return std::nullopt;
        return evidence.rateWithout(split.compute + split.launch - evidence.timings.steps / *tried->rate);
    }
    // A first step computes slowly. So does any on cores that a loader or a save shares, by a factor of up to ten.
    const bool isComputeSlowed =
        evidence.timings.isProvisional || (!evidence.run.onGpu && verdict.bottleneck != Bottleneck::Contention);
    return isComputeSlowed && !evidence.ceiling ? std::nullopt : verdict.expectedRate;
}

Message completeAdvice(const Verdict& verdict, const Evidence& evidence)
{
    const Message advice = verdict.expectedRate ? Message("%1, for about %2.", verdict.advice,
                                                          describeRate(*verdict.expectedRate, evidence.run))
                                                : Message("%1.", verdict.advice);
    if (!evidence.run.whyGpuIsIdle.isEmpty())
        return Message("%1 The GPU is unused: %2", advice, evidence.run.whyGpuIsIdle);
    const bool cardWaits = QList{Bottleneck::Disk,   Bottleneck::Decode, Bottleneck::Augment,      Bottleneck::Transfer,
                                 Bottleneck::Launch, Bottleneck::Saving, Bottleneck::Communication}
                               .contains(verdict.bottleneck);
    return evidence.run.onGpu && cardWaits ? Message("%1 A faster card would not help.", advice) : advice;
}

Message compareSpeed(const Evidence& evidence)
{
    const double rate = evidence.rate();
    const Message speed =
        evidence.ceiling
            ? Message(
                "%1 in all: %2% of %4, %3.", describeRate(rate, evidence.run),
                std::min(percentOf(rate, *evidence.ceiling), 100), roundedFigure(std::max(rate, *evidence.ceiling)),
                evidence.run.couldFuse ? Message("the plain operators' ceiling") : Message("this device's ceiling"))
            : Message("%1 in all; this device's ceiling is not measured yet.", describeRate(rate, evidence.run));
    const qint64 usual = evidence.run.usualSteps;
    return usual == 0
               ? speed
               : Message("%1 The usual %2 steps take %3.", speed, usual, Duration{static_cast<double>(usual) / rate});
}

} // namespace

std::optional<Assignment> changeToTry(const Verdict& verdict)
{
    if (!verdict.fix)
        return std::nullopt;
    const Assignment& change = verdict.fix->changes.front();
    return change.key == keys::kThreads || change.key == keys::kKernels ? std::optional(change) : std::nullopt;
}

Verdict judge(const Evidence& evidence)
{
    const TimeSplit split = withAftermath(splitOf(evidence), evidence);
    std::optional<Verdict> trouble = judgeMemory(evidence);
    if (!trouble)
        trouble = judgeContention(evidence, split);
    if (!trouble)
        trouble = judgeStraggler(evidence);
    if (!trouble)
        trouble = judgeSplit(evidence, split);
    if (!trouble)
        trouble = judgeThrottling(evidence);
    if (!trouble)
        trouble = judgeIdleCores(evidence);
    if (!trouble)
        trouble = judgeScaling(evidence);

    Verdict verdict = trouble ? *trouble : judgeHealthy(evidence, split);
    verdict.expectedRate = rateToExpect(verdict, evidence, split);
    if (trouble || verdict.fix)
        verdict.advice = completeAdvice(verdict, evidence);
    verdict.split = split;
    verdict.ceiling = evidence.ceiling;
    verdict.speedUp = speedUpOf(evidence);
    verdict.comparison =
        verdict.speedUp ? Message("%1 %2", describeSpeedUp(evidence), compareSpeed(evidence)) : compareSpeed(evidence);
    return verdict;
}

} // namespace stoker::monitor
