#pragma once

#include "core/Schema.h"

namespace stoker::upscale {

/// One round of blur, resize, noise and JPEG. A range is two numbers, or one for a fixed value.
struct RoundSettings {
    Setting<double> blurChance;
    Setting<double> sincChance;
    Setting<QString> blurSigma;
    Setting<QString> resizeChances;
    Setting<QString> resizeRange;
    Setting<double> gaussianChance;
    Setting<double> greyChance;
    Setting<QString> noiseSigma;
    Setting<QString> poissonScale;
    Setting<QString> jpegQuality;
};

extern const Setting<QString> kDegradation;
extern const Setting<bool> kSharpen;
extern const RoundSettings kFirstRound;
extern const RoundSettings kSecondRound;
extern const Setting<double> kFinalSincChance;

[[nodiscard]] Schema degradationSettings();

} // namespace stoker::upscale
