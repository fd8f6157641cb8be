#pragma once

#include "core/Progress.h"
#include "tasks/upscale/Networks.h"

#include <opencv2/core/mat.hpp>

namespace stoker::upscale {

/// A way of enlarging pictures of any size. They are RGB or RGBA in 8 or 16 bits, and keep their type. Alpha is
/// enlarged by bicubic.
struct Enlarger {
    data::Tiling tiling;
    data::Tiling::Work enlargeRgb;

    /// `onRows` gets the result from top to bottom, some rows at a time.
    void enlargeInBands(const cv::Mat& input, const std::function<void(const cv::Mat&)>& onRows,
                        const Progress& progress) const;
    [[nodiscard]] cv::Mat enlarge(const cv::Mat& input, const Progress& progress) const;
};

[[nodiscard]] Enlarger bicubicEnlarger(int scale);
[[nodiscard]] Enlarger networkEnlarger(const Upscaler& upscaler);

} // namespace stoker::upscale
