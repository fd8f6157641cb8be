#pragma once

#include "core/Random.h"

#include <opencv2/core/mat.hpp>

namespace stoker::pose {

enum class ColourChange : quint8 {
    None,
    Autocontrast,
    Equalise,
    Invert,
    Posterise,
    Solarise,
    Saturation,
    Contrast,
    Brightness,
    Sharpness,
    CutOut,
    Blur,
    Smooth,
    Noise
};

inline constexpr int kColourChangeKinds = 14;

/// `strength` runs from 1 to 14. The result may be `rgb` itself, which is never changed.
[[nodiscard]] cv::Mat changed(const cv::Mat& rgb, ColourChange change, int strength, Random& random);
/// With from 1 to `most` different changes, as RandAugment makes them.
[[nodiscard]] cv::Mat withColourChanges(cv::Mat rgb, qint64 most, Random& random);

} // namespace stoker::pose
