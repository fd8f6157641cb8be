#pragma once

#include <opencv2/core/mat.hpp>

namespace stoker::data {

// MATLAB's bicubic resize, which the super-resolution literature uses: Keys' kernel with a = -0.5, widened against
// aliasing when shrinking, and mirrored borders. OpenCV's INTER_CUBIC is a different filter.
// Both take and give 8-bit RGB.

/// It rounds after each of its two passes, and so gives the published inputs of Set5 byte for byte.
/// Rows and columns beyond a multiple of `factor` are dropped first, at the bottom and the right.
[[nodiscard]] cv::Mat shrinkBicubic(const cv::Mat& image, int factor);
/// Also in 16 bits.
[[nodiscard]] cv::Mat enlargeBicubic(const cv::Mat& image, int factor);

} // namespace stoker::data
