#pragma once

#include "engine/Tally.h"
#include "tasks/pose/Detection.h"
#include "tasks/pose/Objects.h"

namespace stoker::pose {

using Estimate = std::function<Detections(const View& view)>;

[[nodiscard]] std::vector<ScoreSpec> poseScores();

/// Scores the items of a FrameSet. Each score is the mean over the objects that occur.
[[nodiscard]] std::unique_ptr<engine::Tally> poseTally(std::vector<KnownObject> objects, Estimate estimate);

} // namespace stoker::pose
