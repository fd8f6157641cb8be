#pragma once

#include "data/Dataset.h"

#include <opencv2/core/mat.hpp>

namespace stoker::upscale {

/// The keys of a decoded item, a sample and a batch.
inline constexpr auto kInputKey = "input";
inline constexpr auto kOriginalKey = "original";
/// What the model should make, in a sample where that is not the original itself.
inline constexpr auto kTargetKey = "target";

/// A small image and the original that it stands for, exactly a whole number of times its size. Both are 8-bit RGB.
struct ImagePair {
    cv::Mat input;
    cv::Mat original;

    /// With the input made by bicubic.
    [[nodiscard]] static ImagePair fromOriginal(const cv::Mat& original, int scale);
    /// Drops the rows and columns at the bottom and the right that only one of the two has.
    [[nodiscard]] static ImagePair aligned(const cv::Mat& input, const cv::Mat& original, int scale);
    /// Valid while `tensors` live.
    [[nodiscard]] static ImagePair viewOf(const data::Tensors& tensors);

    [[nodiscard]] int scale() const { return original.cols / input.cols; }
    /// A view of `area` of the input, and of the same place in the original.
    [[nodiscard]] ImagePair part(const cv::Rect& area) const;
    [[nodiscard]] data::Tensors toTensors() const;
};

/// Whether an input of that size can have been made from that original, rounding either way.
[[nodiscard]] bool fitsScale(cv::Size input, cv::Size original, int scale);

} // namespace stoker::upscale
