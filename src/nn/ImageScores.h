#pragma once

#include <opencv2/core/mat.hpp>

namespace stoker::nn {

inline constexpr int kSsimWindow = 11;
/// What equal images score, so that one flat picture cannot make a mean infinite.
inline constexpr double kMaxPsnr = 100;

/// The Y of BT.601, from 16 to 235 and unrounded, of an 8-bit RGB image.
[[nodiscard]] cv::Mat1d luma(const cv::Mat& rgb);

/// In dB, for a peak of 255.
[[nodiscard]] double psnr(const cv::Mat1d& first, const cv::Mat1d& second);

/// Wang et al.'s structural similarity: a Gaussian window with σ = 1.5, wherever it fits wholly inside.
[[nodiscard]] double ssim(const cv::Mat1d& first, const cv::Mat1d& second);

} // namespace stoker::nn
