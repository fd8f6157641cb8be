#pragma once

#include "engine/Task.h"

namespace stoker::fluids {

[[nodiscard]] std::unique_ptr<engine::Model> buildFluidModel(const Settings& settings, const at::Generator& generator);
/// The authors' weights, at any width.
[[nodiscard]] std::optional<engine::RecognisedNetwork> recogniseFluidNetwork(const formats::StoredTensors& tensors);

} // namespace stoker::fluids
