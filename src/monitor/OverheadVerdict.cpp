#include "monitor/OverheadVerdict.h"

#include "core/SettingKeys.h"

#include <algorithm>

namespace stoker::monitor {
namespace {

/// What a fix brings an interlude down to, as a share of the steps' time.
constexpr double kFairShare = 0.04;

/// The next of 1, 2, 5, 10, 20 and so on.
qint64 roundNumberFrom(double least)
{
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 number : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(number) >= std::min(least, 1e9))
                return number;
        }
    }
}

/// For an interlude that takes `seconds` at an interval of `steps`. Sets the fix and its gain.
void spaceOut(Verdict& verdict, const Evidence& evidence, double seconds, qint64 steps, const char* key,
              const Message& label)
{
    const double others = evidence.timings.total() - seconds;
    const qint64 fair = roundNumberFrom(static_cast<double>(steps) * seconds
                                        / (kFairShare * std::min(others, evidence.timings.stepSeconds())));
    const qint64 wider = evidence.run.steps > steps ? std::min(fair, evidence.run.steps) : fair;
    verdict.fix = {label.with(wider), {{key, QString::number(wider)}}};
    verdict.advice = Message("Raise %1 from %2 to %3", QString(key), steps, wider);
    verdict.expectedRate =
        evidence.rateWithout(seconds * (1 - static_cast<double>(steps) / static_cast<double>(wider)));
}

} // namespace

Verdict judgeSaving(const Evidence& evidence, const TimeSplit& split)
{
    const RunTraits& run = evidence.run;
    Verdict verdict{.bottleneck = Bottleneck::Saving,
                    .headline =
                        Message("Saving checkpoints takes %1% of the time.", percentOf(split.saving, split.total())),
                    .advice = Message("Keep the workspace on a faster disk"),
                    .expectedRate = evidence.rateWithout(split.saving)};
    // Each validation that sets a record is saved too.
    const auto perStep = [](double interval) { return interval > 0 ? 1 / interval : 0; };
    const double bySteps = perStep(static_cast<double>(run.saveEverySteps));
    const double byTimer = perStep(run.saveEveryMinutes * 60 * evidence.rate());
    const double byScores = perStep(static_cast<double>(run.validateEvery));
    if (bySteps > 0 && bySteps >= std::max(byTimer, byScores)) {
        spaceOut(verdict, evidence, split.saving, run.saveEverySteps, keys::kSaveEverySteps,
                 Message("Save every %1 steps"));
    } else if (byTimer > byScores) {
        const qint64 minutes =
            roundNumberFrom(run.saveEveryMinutes * split.saving / (kFairShare * evidence.timings.stepSeconds()));
        verdict.advice = Message("Raise %1 to %2", QString(keys::kSaveEveryMinutes), minutes);
        verdict.fix = {Message("Save every %1 min", minutes), {{keys::kSaveEveryMinutes, QString::number(minutes)}}};
    } else if (byScores > 0 && !run.scoresSteer) {
        spaceOut(verdict, evidence, split.saving + split.validation, run.validateEvery, keys::kValidateEvery,
                 Message("Validate every %1 steps"));
        verdict.advice = Message("Each best score is saved. %1", verdict.advice);
    }
    return verdict;
}

Verdict judgeValidation(const Evidence& evidence, const TimeSplit& split)
{
    Verdict verdict{.bottleneck = Bottleneck::Validation,
                    .headline = Message("Validation and previews take %1% of the time.",
                                        percentOf(split.validation, split.total())),
                    .advice = Message("Scores steer this run, so score fewer samples (%1) next time",
                                      QString(keys::kValidationSamples))};
    if (evidence.run.validateEvery > 0 && !evidence.run.scoresSteer)
        spaceOut(verdict, evidence, split.validation, evidence.run.validateEvery, keys::kValidateEvery,
                 Message("Validate every %1 steps"));
    return verdict;
}

Verdict judgeLaunch(const Evidence& evidence, const TimeSplit& split)
{
    Verdict verdict{.bottleneck = Bottleneck::Launch,
                    .headline = Message("The GPU waits up to %1% of the time for the CPU to launch its work.",
                                        percentOf(split.launch, split.total())),
                    .advice = Message("A larger batch gives it more to do for each launch: find the best batch size")};
    if (evidence.run.couldUseGraph) {
        verdict.advice = Message("Launch the whole step at once, as a CUDA graph");
        verdict.fix = {Message("Turn the CUDA graph on"), {{keys::kCudaGraph, "true"}}};
        if (evidence.system.gpuPercent.value)
            verdict.expectedRate = evidence.rateWithout(split.launch);
    }
    return verdict;
}

Verdict judgeTransfer(const Evidence& evidence, const TimeSplit& split)
{
    Verdict verdict{.bottleneck = Bottleneck::Transfer,
                    .headline = Message("Copying batches to the GPU takes %1% of the time.",
                                        percentOf(split.transfer, split.total())),
                    .advice = Message("Use data that fits on the GPU, or check that the card has all its PCIe lanes"),
                    .expectedRate = evidence.rateWithout(split.transfer)};
    if (!evidence.loader.cache.isOn || !evidence.run.hasDiskCache) {
        verdict.advice = Message("With %1 on auto, data that fits stays on the GPU. Set that", QString(keys::kCache));
        verdict.fix = {Message("Cache automatically"), {{keys::kCache, "auto"}}};
    }
    return verdict;
}

} // namespace stoker::monitor
