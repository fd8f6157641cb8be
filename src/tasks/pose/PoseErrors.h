#pragma once

#include "tasks/pose/FrameSet.h"

namespace stoker::pose {

/// In degrees.
[[nodiscard]] double angleBetween(const Pose& first, const Pose& second);

struct PoseErrors {
    double distance = 0; ///< ADD, or ADD-S for a symmetric object, in millimetres.
    double shift = 0;
    double angle = 0;
    double reprojection = 0; ///< In the pixels of `camera`.

    [[nodiscard]] static PoseErrors of(const Pose& found, const Pose& truth, const ScoredMesh& mesh,
                                       const Camera& camera);
};

} // namespace stoker::pose
