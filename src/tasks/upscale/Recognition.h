#pragma once

#include "engine/Task.h"

namespace stoker::upscale {

/// As Task::recognise(): any of the upscalers, RRDBNet in all three spellings, or a U-Net discriminator.
[[nodiscard]] std::optional<engine::RecognisedNetwork> recogniseNetwork(const formats::StoredTensors& tensors);

} // namespace stoker::upscale
