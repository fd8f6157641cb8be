#pragma once

#include "engine/Model.h"
#include "tasks/pose/PoseTally.h"

namespace stoker::pose {

inline constexpr auto kBopHeading = "scene_id,im_id,obj_id,score,R,t,time\n";

/// As Task::completeInputs(): gives each picture its camera and its ids, and removes a scene's masks and depth maps.
[[nodiscard]] Findings giveCameras(std::vector<engine::PredictionInput>& inputs, const Settings& settings,
                                   const Progress& progress);

// As those of engine::Predictor. A picture whose camera is unknown is taken to be from that of the training data.
[[nodiscard]] Preview previewPoses(const Settings& inputs, const Settings& settings, const Estimate& estimate);
engine::Predicted predictPoses(const engine::PredictionInput& input, QIODevice& output, const Settings& settings,
                               const Estimate& estimate);

} // namespace stoker::pose
