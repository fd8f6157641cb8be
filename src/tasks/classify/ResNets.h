#pragma once

#include "engine/Task.h"
#include "nn/ResNet.h"

namespace stoker::classify {

inline constexpr auto kClassifier = "classifier";

[[nodiscard]] nn::ResNetShape resNetShapeOf(const Settings& settings);
/// As engine::Task::recognise(), for tensors under torchvision's keys.
[[nodiscard]] std::optional<engine::RecognisedNetwork> recogniseResNet(const formats::StoredTensors& tensors);

} // namespace stoker::classify
