#pragma once

#include "engine/Task.h"

namespace stoker::handwriting {

inline constexpr auto kNllScore = "nll";
inline constexpr qsizetype kMostWrittenLines = 2000; ///< Of one text file.

[[nodiscard]] std::unique_ptr<engine::Model> buildWriter(const Settings& settings, const at::Generator& generator);

} // namespace stoker::handwriting
