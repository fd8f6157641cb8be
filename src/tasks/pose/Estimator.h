#pragma once

#include "engine/Task.h"

namespace stoker::pose {

[[nodiscard]] std::unique_ptr<engine::Model> buildEstimator(const Settings& settings, const at::Generator& generator);

/// torchvision's EfficientNet, as the backbone of an estimator. As Task::recognise().
[[nodiscard]] std::optional<engine::RecognisedNetwork> recogniseBackbone(const formats::StoredTensors& tensors);

} // namespace stoker::pose
