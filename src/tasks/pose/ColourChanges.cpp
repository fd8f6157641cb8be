#include "tasks/pose/ColourChanges.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace stoker::pose {
namespace {

template <typename Curve>
cv::Mat throughCurve(const cv::Mat& image, Curve curve)
{
    cv::Mat1b table(1, 256);
    for (int value = 0; value < table.cols; ++value)
        table(value) = cv::saturate_cast<uchar>(curve(value));
    cv::Mat result;
    cv::LUT(image, table, result);
    return result;
}

cv::Mat byChannel(const cv::Mat& rgb, void (*change)(cv::Mat& channel))
{
    std::vector<cv::Mat> channels;
    cv::split(rgb, channels);
    std::ranges::for_each(channels, change);
    cv::Mat result;
    cv::merge(channels, result);
    return result;
}

void stretch(cv::Mat& channel)
{
    double least = 0;
    double greatest = 0;
    cv::minMaxLoc(channel, &least, &greatest);
    if (greatest > least)
        channel.convertTo(channel, CV_8U, 255 / (greatest - least), -255 * least / (greatest - least));
}

/// `factor` times as far from `base` as it was.
cv::Mat awayFrom(const cv::Mat& base, const cv::Mat& image, double factor)
{
    cv::Mat result;
    cv::addWeighted(image, factor, base, 1 - factor, 0, result);
    return result;
}

cv::Mat greyed(const cv::Mat& rgb)
{
    cv::Mat grey;
    cv::cvtColor(rgb, grey, cv::COLOR_RGB2GRAY);
    cv::cvtColor(grey, grey, cv::COLOR_GRAY2RGB);
    return grey;
}

cv::Mat boxBlurred(const cv::Mat& image, int side)
{
    cv::Mat result;
    cv::blur(image, result, {side, side});
    return result;
}

/// The centre counts five times, and its eight neighbours once.
cv::Mat smoothed(const cv::Mat& image)
{
    return awayFrom(boxBlurred(image, 3), image, 4.0 / 13);
}

cv::Mat cutOut(const cv::Mat& image, double share, Random& random)
{
    const cv::Size size(cvRound(image.cols * share), cvRound(image.rows * share));
    const cv::Point2d centre{random.uniform(0, image.cols), random.uniform(0, image.rows)};
    cv::Mat result = image.clone();
    cv::rectangle(result, cv::Rect(cv::Point(centre) - cv::Point(size) / 2, size), cv::Scalar::all(128), cv::FILLED);
    return result;
}

cv::Mat withNoise(const cv::Mat& image, double deviation, Random& random)
{
    cv::Mat noise(image.size(), CV_16SC3);
    cv::RNG(random.bits()).fill(noise, cv::RNG::NORMAL, 0, deviation);
    cv::Mat result;
    cv::add(image, noise, result, cv::noArray(), CV_8U);
    return result;
}

} // namespace

cv::Mat changed(const cv::Mat& rgb, ColourChange change, int strength, Random& random)
{
    const double share = strength / 30.0;
    const double factor = 1 + (random.chance(0.5) ? 0.9 : -0.9) * share;
    switch (change) {
    case ColourChange::None:
        break;
    case ColourChange::Autocontrast:
        return byChannel(rgb, stretch);
    case ColourChange::Equalise:
        return byChannel(rgb, [](cv::Mat& channel) { cv::equalizeHist(channel, channel); });
    case ColourChange::Invert:
        return ~rgb;
    case ColourChange::Posterise:
        return throughCurve(rgb, [lost = strength / 5](int value) { return value >> lost << lost; });
    case ColourChange::Solarise:
        return throughCurve(
            rgb, [from = 256 - cvFloor(256 * share)](int value) { return value < from ? value : 255 - value; });
    case ColourChange::Saturation:
        return awayFrom(greyed(rgb), rgb, factor);
    case ColourChange::Contrast:
        return throughCurve(rgb, [&, mean = cv::mean(rgb).dot({0.299, 0.587, 0.114})](int value) {
            return mean + factor * (value - mean);
        });
    case ColourChange::Brightness:
        return rgb * factor;
    case ColourChange::Sharpness:
        return awayFrom(smoothed(rgb), rgb, factor);
    case ColourChange::CutOut:
        return cutOut(rgb, 0.625 * share, random);
    case ColourChange::Blur: // The mean of the 16 pixels around the inner nine.
        return awayFrom(boxBlurred(rgb, 3), boxBlurred(rgb, 5), 25.0 / 16);
    case ColourChange::Smooth:
        return smoothed(rgb);
    case ColourChange::Noise:
        return withNoise(rgb, 2.55 * strength, random);
    }
    return rgb;
}

cv::Mat withColourChanges(cv::Mat rgb, qint64 most, Random& random)
{
    constexpr qint64 kStrongest = 14;
    std::array<int, kColourChangeKinds> kinds{};
    std::iota(kinds.begin(), kinds.end(), 0);
    const qint64 count = most > 0 ? 1 + random.below(most) : 0;
    for (qint64 index = 0; index < count; ++index) {
        std::swap(kinds.at(index), kinds.at(index + random.below(kColourChangeKinds - index)));
        const auto strength = static_cast<int>(1 + random.below(kStrongest));
        rgb = changed(rgb, static_cast<ColourChange>(kinds.at(index)), strength, random);
    }
    return rgb;
}

} // namespace stoker::pose
