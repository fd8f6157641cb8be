#pragma once

#include "core/Progress.h"

#include <opencv2/core/mat.hpp>

namespace stoker::data {

/// A way to work on pictures of any size in bounded memory: in tiles that overlap by the work's reach, and so leave no
/// seam. Sides are in pixels of the input.
struct Tiling {
    using Work = std::function<cv::Mat(const cv::Mat& tile)>;

    int scale = 1; ///< How many times wider and taller the result is.
    int reach = 0; ///< How far away a pixel of the result can still feel the input.
    int grain = 1; ///< Tiles are mirrored out to a multiple of this.
    int side = 0;  ///< The most that a tile has, the overlap included.

    /// `work` makes pixels of `resultType`, and `onRows` gets them from top to bottom, some rows at a time.
    void inBands(const cv::Mat& input, int resultType, const Work& work,
                 const std::function<void(const cv::Mat&)>& onRows, const Progress& progress) const;
    [[nodiscard]] cv::Mat whole(const cv::Mat& input, int resultType, const Work& work, const Progress& progress) const;
};

} // namespace stoker::data
