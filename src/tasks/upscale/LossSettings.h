#pragma once

#include "core/Schema.h"

namespace stoker::upscale {

extern const Setting<double> kL1Weight;
extern const Setting<double> kMseWeight;
extern const Setting<double> kCharbonnierWeight;
extern const Setting<double> kSsimWeight;
extern const Setting<double> kPerceptualWeight;
extern const Setting<QString> kPerceptualLayers;
extern const Setting<QString> kVggFile;
extern const Setting<double> kAdversarialWeight;
extern const Setting<QString> kAdversarialKind;
extern const Setting<QString> kDiscriminatorNetwork;
extern const Setting<qint64> kDiscriminatorWidth;
extern const Setting<double> kDiscriminatorRate;

[[nodiscard]] Schema lossSettings();

} // namespace stoker::upscale
