#pragma once

#include "engine/Model.h"

namespace stoker::classify {

/// A ResNet, or the user's own network.
[[nodiscard]] std::unique_ptr<engine::Model> buildClassifier(const Settings& settings, const at::Generator& generator);

} // namespace stoker::classify
