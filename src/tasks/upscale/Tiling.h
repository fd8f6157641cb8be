#pragma once

#include "core/Progress.h"
#include "tasks/upscale/Networks.h"

#include <opencv2/core/mat.hpp>

namespace stoker::upscale {

/// A way of enlarging pictures of any size in bounded memory: in tiles that overlap by its reach, and so leave no seam.
/// Pictures are RGB or RGBA in 8 or 16 bits, and keep their type. Alpha is enlarged by bicubic.
struct Enlarger {
    int scale = 0;
    int reach = 0;
    int grain = 1;
    int tileSide = 0; ///< In input pixels, the overlap included.
    std::function<cv::Mat(const cv::Mat& rgb)> enlargeTile;

    /// `onRows` gets the result from top to bottom, some rows at a time.
    void enlargeInBands(const cv::Mat& input, const std::function<void(const cv::Mat&)>& onRows,
                        const Progress& progress) const;
    [[nodiscard]] cv::Mat enlarge(const cv::Mat& input, const Progress& progress) const;
};

[[nodiscard]] Enlarger bicubicEnlarger(int scale);
[[nodiscard]] Enlarger networkEnlarger(const std::shared_ptr<Upscaler>& network, int scale, int tileSide = 256);

} // namespace stoker::upscale
