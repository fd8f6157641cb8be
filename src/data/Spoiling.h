#pragma once

#include "core/Random.h"

#include <opencv2/core/mat.hpp>

// What cameras and the web do to pictures. Each takes and gives float RGB from 0 to 1, and draws only from `random`.
namespace stoker::data {

struct Range {
    double least = 0;
    double most = 0;

    [[nodiscard]] double draw(Random& random) const { return random.uniform(least, most); }
};

/// An odd side from 7 to 21.
[[nodiscard]] int drawKernelSide(Random& random);
/// A Gaussian, generalised Gaussian or plateau, round or stretched at any angle, in Real-ESRGAN's proportions.
[[nodiscard]] cv::Mat1f drawBlurKernel(int side, const Range& sigma, Random& random);
/// A round low-pass filter. `cutoff` is in radians a pixel.
[[nodiscard]] cv::Mat1f sincKernel(int side, double cutoff);
[[nodiscard]] cv::Mat3f filtered(const cv::Mat3f& image, const cv::Mat1f& kernel);

/// By area, bilinear or bicubic, with equal chances.
[[nodiscard]] cv::Mat3f resizedAnyhow(const cv::Mat3f& image, cv::Size size, Random& random);

enum class NoiseColour : quint8 { Coloured, Grey };

[[nodiscard]] cv::Mat3f withGaussianNoise(const cv::Mat3f& image, double sigma, NoiseColour colour, Random& random);
/// `scale` times the shot noise of as many photons at white as the image has levels, rounded up to a power of two.
[[nodiscard]] cv::Mat3f withPoissonNoise(const cv::Mat3f& image, double scale, NoiseColour colour, Random& random);
[[nodiscard]] cv::Mat3f withJpegLoss(const cv::Mat3f& image, int quality);

/// An unsharp mask of 51 taps and an amount of 0.5, faded out where the detail is under 10 levels.
[[nodiscard]] cv::Mat3f sharpened(const cv::Mat3f& image);

[[nodiscard]] cv::Mat3f toFloatImage(const cv::Mat& bytes);
[[nodiscard]] cv::Mat toByteImage(const cv::Mat& floats);

} // namespace stoker::data
