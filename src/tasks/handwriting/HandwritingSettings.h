#pragma once

#include "core/Schema.h"

namespace stoker::handwriting {

extern const Setting<qint64> kMostPoints;
extern const Setting<qint64> kSortedStretch;
extern const Setting<double> kDistortion;

extern const Setting<QString> kAlphabet;
extern const Setting<qint64> kCells;
extern const Setting<qint64> kWindows;
extern const Setting<qint64> kMixtures;

// How a text is written: inputs of the preview, and settings of `predict`.
extern const Setting<double> kBias;
extern const Setting<QString> kStyle;
extern const Setting<qint64> kAttempt;

extern const Setting<QString> kPreviewFile;
extern const Setting<QString> kPreviewText;

[[nodiscard]] Schema handwritingSettings();
[[nodiscard]] Schema writingInputs();

} // namespace stoker::handwriting
