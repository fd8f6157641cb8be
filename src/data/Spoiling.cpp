#include "data/Spoiling.h"

#include "formats/ImageFile.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <bit>
#include <bitset>
#include <cmath>
#include <numbers>

namespace stoker::data {
namespace {

/// With a sum of 1.
template <typename Weight>
cv::Mat1f kernelOf(int side, Weight weightAt)
{
    const int middle = side / 2;
    cv::Mat1f kernel(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            kernel(y, x) = static_cast<float>(weightAt(x - middle, y - middle));
    }
    return kernel / cv::sum(kernel)[0];
}

cv::Mat3f clamped(const cv::Mat& image)
{
    cv::Mat result = image.clone();
    cv::Mat flat = result.reshape(1);
    cv::min(cv::max(flat, 0.0), 1.0, flat);
    return result;
}

cv::Mat3f withNoise(const cv::Mat3f& image, cv::Mat noise)
{
    if (noise.channels() == 1)
        cv::cvtColor(noise, noise, cv::COLOR_GRAY2RGB);
    return clamped(image + noise);
}

/// By inversion, or by the normal approximation where that is close.
double drawPoisson(double mean, cv::RNG& random)
{
    constexpr double kNearlyNormal = 16;
    if (mean >= kNearlyNormal)
        return std::round(mean + random.gaussian(std::sqrt(mean)));
    double count = 0;
    double chance = std::exp(-mean);
    for (double left = random.uniform(0.0, 1.0) - chance; left > 0 && chance > 1e-12; left -= chance)
        chance *= mean / ++count;
    return count;
}

} // namespace

int drawKernelSide(Random& random)
{
    return 7 + 2 * static_cast<int>(random.below(8));
}

cv::Mat1f drawBlurKernel(int side, const Range& sigma, Random& random)
{
    const double shape = random.uniform();
    const bool isGaussian = shape < 0.7;
    const bool isPlateau = shape >= 0.85;
    const bool isRound = random.chance(isGaussian ? 0.45 / 0.7 : 0.8);
    const double along = sigma.draw(random);
    const double across = isRound ? along : sigma.draw(random);
    const double angle = random.uniform(0, std::numbers::pi);
    const Range powers = isGaussian           ? Range{1, 1}
                         : isPlateau          ? Range{1, 2}
                         : random.chance(0.5) ? Range{0.5, 1}
                                              : Range{1, 4};
    const double power = powers.draw(random);
    return kernelOf(side, [&, cosine = std::cos(angle), sine = std::sin(angle)](double x, double y) {
        const double first = (x * cosine + y * sine) / along;
        const double second = (y * cosine - x * sine) / across;
        const double distance = std::pow(first * first + second * second, power);
        return isPlateau ? 1 / (1 + distance) : std::exp(-distance / 2);
    });
}

cv::Mat1f sincKernel(int side, double cutoff)
{
    return kernelOf(side, [cutoff](double x, double y) {
        const double phase = cutoff * std::hypot(x, y);
        return phase == 0 ? 0.5 : ::j1(phase) / phase;
    });
}

cv::Mat3f filtered(const cv::Mat3f& image, const cv::Mat1f& kernel)
{
    cv::Mat result;
    cv::filter2D(image, result, -1, kernel);
    return result;
}

cv::Mat3f resizedAnyhow(const cv::Mat3f& image, cv::Size size, Random& random)
{
    constexpr std::array kFilters{cv::INTER_AREA, cv::INTER_LINEAR, cv::INTER_CUBIC};
    cv::Mat result;
    cv::resize(image, result, {std::max(size.width, 1), std::max(size.height, 1)}, 0, 0,
               kFilters.at(random.below(kFilters.size())));
    return result;
}

cv::Mat3f withGaussianNoise(const cv::Mat3f& image, double sigma, NoiseColour colour, Random& random)
{
    cv::Mat noise(image.size(), CV_32FC(colour == NoiseColour::Grey ? 1 : 3));
    cv::RNG(random.bits()).fill(noise, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(sigma));
    return withNoise(image, noise);
}

cv::Mat3f withPoissonNoise(const cv::Mat3f& image, double scale, NoiseColour colour, Random& random)
{
    cv::Mat bytes = toByteImage(image);
    if (colour == NoiseColour::Grey)
        cv::cvtColor(bytes, bytes, cv::COLOR_RGB2GRAY);
    const cv::Mat1b levels = bytes.reshape(1);
    std::bitset<256> present;
    for (const uchar level : levels)
        present.set(level);
    const auto photons = static_cast<double>(std::bit_ceil(present.count()));

    cv::RNG generator(random.bits());
    cv::Mat1f noise(levels.size());
    std::transform(levels.begin(), levels.end(), noise.begin(), [&](uchar level) {
        const double mean = photons * level / 255;
        return static_cast<float>(scale * (drawPoisson(mean, generator) - mean) / photons);
    });
    return withNoise(image, cv::Mat(noise).reshape(bytes.channels()));
}

cv::Mat3f withJpegLoss(const cv::Mat3f& image, int quality)
{
    return toFloatImage(formats::throughJpeg(toByteImage(image), quality));
}

cv::Mat3f sharpened(const cv::Mat3f& image)
{
    const auto blurred = [](const cv::Mat& sharp) {
        cv::Mat result;
        cv::GaussianBlur(sharp, result, {51, 51}, 0);
        return result;
    };
    const cv::Mat detail = image - blurred(image);
    cv::Mat mask;
    cv::threshold(cv::abs(detail), mask, 10.0 / 255, 1, cv::THRESH_BINARY);
    return cv::Mat(image + blurred(mask).mul(clamped(image + detail / 2) - image));
}

cv::Mat3f toFloatImage(const cv::Mat& bytes)
{
    cv::Mat floats;
    bytes.convertTo(floats, CV_32F, 1.0 / 255);
    return floats;
}

cv::Mat toByteImage(const cv::Mat& floats)
{
    cv::Mat bytes;
    floats.convertTo(bytes, CV_8U, 255);
    return bytes;
}

} // namespace stoker::data
