#include "core/RunStatus.h"

namespace stoker {

QString toKey(Bottleneck bottleneck)
{
    switch (bottleneck) {
    case Bottleneck::Disk:
        return "disk";
    case Bottleneck::Decode:
        return "decode";
    case Bottleneck::Augment:
        return "augment";
    case Bottleneck::Compute:
        return "compute";
    case Bottleneck::Saving:
        return "saving";
    case Bottleneck::Validation:
        return "validation";
    }
    return {};
}

Message describePhase(const RunStatus& status)
{
    const bool measured = status.phaseTotal > 0;
    switch (status.phase) {
    case Phase::Preparing:
        return Message("Preparing");
    case Phase::ReadingData:
        return measured ? Message("Reading data %1%", status.phaseDone * 100 / status.phaseTotal)
                        : Message("Reading data");
    case Phase::Training:
        return Message("Training");
    case Phase::Validating:
        return measured ? Message("Validating %1 of %2", status.phaseDone, status.phaseTotal) : Message("Validating");
    case Phase::Saving:
        return Message("Saving");
    case Phase::Paused:
        return Message("Paused");
    case Phase::Released:
        return Message("Paused, with its memory freed");
    }
    return {};
}

} // namespace stoker
