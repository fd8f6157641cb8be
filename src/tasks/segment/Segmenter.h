#pragma once

#include "engine/Model.h"

namespace stoker::segment {

/// A U-Net, or the user's own network.
[[nodiscard]] std::unique_ptr<engine::Model> buildSegmenter(const Settings& settings, const at::Generator& generator);

} // namespace stoker::segment
