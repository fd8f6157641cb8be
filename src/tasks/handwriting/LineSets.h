#pragma once

#include "engine/Task.h"

namespace stoker::handwriting {

inline constexpr qint64 kMostLines = 500'000;

/// Every line is read once, since the alphabet and the order need them all.
[[nodiscard]] engine::TaskData openLineSets(const Settings& settings, const Progress& progress);
[[nodiscard]] engine::OpenedSet openLinesToScore(const Settings& settings, const Progress& progress);

} // namespace stoker::handwriting
