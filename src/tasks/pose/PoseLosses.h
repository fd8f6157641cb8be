#pragma once

#include "data/Cut.h"
#include "tasks/pose/EfficientPose.h"

namespace stoker::pose {

inline constexpr auto kLensKey = "lens"; ///< A sample's View::lens().

/// Each is a mean over the positive anchors of the batch.
struct PoseLosses {
    at::Tensor classes;
    at::Tensor boxes;
    at::Tensor poses; ///< In millimetres.
};

/// `batch` holds what TargetMaker makes. It reads no value on the host.
[[nodiscard]] PoseLosses poseLosses(const Outputs& outputs, const data::Tensors& batch, double referenceFocal);

} // namespace stoker::pose
