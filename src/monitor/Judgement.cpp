#include "monitor/Judgement.h"

#include <algorithm>

namespace stoker::monitor {
namespace {

int percentOf(double seconds, const TimeSplit& split)
{
    return qRound(100 * seconds / split.total());
}

Bottleneck slowestStage(const LoaderStatus& loader)
{
    if (loader.readSeconds >= std::max(loader.decodeSeconds, loader.augmentSeconds))
        return Bottleneck::Disk;
    return loader.decodeSeconds >= loader.augmentSeconds ? Bottleneck::Decode : Bottleneck::Augment;
}

Message describeStage(Bottleneck stage)
{
    if (stage == Bottleneck::Disk)
        return Message("reading files is slow");
    return stage == Bottleneck::Decode ? Message("decoding files is slow") : Message("preparing samples is slow");
}

Message adviceForLoader(Bottleneck stage, const LoaderStatus& loader)
{
    if (stage == Bottleneck::Augment)
        return Message("Raise data.workers (now %1) if the CPU has cores to spare.", loader.workers);
    if (!loader.cacheEnabled)
        return Message("The cache is off, so every sample is read and decoded anew. Set data.cache to auto.");
    if (loader.cachedBytes > 0)
        return Message("The cache is still filling. Training speeds up as more of the data is in memory.");
    if (stage == Bottleneck::Disk) {
        return Message("Not all of the data is in memory. Move it to a local SSD, or raise data.workers (now %1) to "
                       "read more files at once.",
                       loader.workers);
    }
    return Message("Not all of the data is in memory. Raise data.workers (now %1) if the CPU has cores to spare, or "
                   "use smaller files.",
                   loader.workers);
}

} // namespace

Verdict judge(const TimeSplit& split, const LoaderStatus& loader, bool onGpu)
{
    const double worst = std::max({split.waiting, split.saving, split.validation});
    const int percent = percentOf(worst, split);
    Verdict verdict{.split = split};
    if (worst < kNotableShare * split.total()) {
        const int computing = percentOf(split.compute, split);
        verdict.headline = onGpu ? Message("Nothing is wrong: %1% of the time goes to training on the GPU.", computing)
                                 : Message("Nothing is wrong: %1% of the time goes to training on the CPU.", computing);
        verdict.advice = onGpu ? Message("The data keeps up. The size of the model and of the batch set the speed.")
                               : Message("The data keeps up. A smaller model or a GPU would be faster.");
    } else if (worst == split.waiting) {
        verdict.bottleneck = slowestStage(loader);
        const Message cause = describeStage(verdict.bottleneck);
        verdict.headline = onGpu ? Message("The GPU waits for data %1% of the time: %2.", percent, cause)
                                 : Message("Training waits for data %1% of the time: %2.", percent, cause);
        verdict.advice = adviceForLoader(verdict.bottleneck, loader);
    } else if (worst == split.saving) {
        verdict.bottleneck = Bottleneck::Saving;
        verdict.headline = Message("Saving checkpoints takes %1% of the time.", percent);
        verdict.advice =
            Message("Save less often: raise checkpoint.every_steps, or keep the workspace on a faster disk.");
    } else {
        verdict.bottleneck = Bottleneck::Validation;
        verdict.headline = Message("Validation and previews take %1% of the time.", percent);
        verdict.advice = Message("Validate less often: raise validation.every_steps, or use fewer validation files.");
    }
    return verdict;
}

} // namespace stoker::monitor
