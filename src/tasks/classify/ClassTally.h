#pragma once

#include "engine/Tally.h"

namespace stoker::classify {

[[nodiscard]] std::vector<ScoreSpec> classifyScores();
/// "cat 93%".
[[nodiscard]] Message describeGuess(const QString& name, double probability);

/// `judge` takes 8-bit pictures as [batch, height, width, 3], and gives their log-probabilities on the CPU.
[[nodiscard]] std::unique_ptr<engine::Tally> classTally(QStringList classes,
                                                        std::function<at::Tensor(const at::Tensor&)> judge);

} // namespace stoker::classify
