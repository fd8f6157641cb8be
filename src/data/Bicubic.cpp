#include "data/Bicubic.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace stoker::data {

namespace {

double cubic(double offset)
{
    const double t = std::abs(offset);
    if (t <= 1)
        return (1.5 * t - 2.5) * t * t + 1;
    return t <= 2 ? ((-0.5 * t + 2.5) * t - 4) * t + 2 : 0;
}

struct Tap {
    int source = 0;
    float weight = 0;
};

/// For each output pixel along one axis, the input pixels that make it.
std::vector<std::vector<Tap>> tapsFor(int inputs, int outputs)
{
    const double scale = static_cast<double>(outputs) / inputs;
    const double squeeze = std::min(scale, 1.0);
    std::vector<std::vector<Tap>> taps(outputs);
    for (int output = 0; output < outputs; ++output) {
        const double centre = (output + 0.5) / scale - 0.5;
        const int first = static_cast<int>(std::ceil(centre - 2 / squeeze));
        const int last = static_cast<int>(std::floor(centre + 2 / squeeze));
        double sum = 0;
        for (int input = first; input <= last; ++input)
            sum += cubic(squeeze * (centre - input));
        for (int input = first; input <= last; ++input) {
            taps[output].push_back({cv::borderInterpolate(input, inputs, cv::BORDER_REFLECT),
                                    static_cast<float>(cubic(squeeze * (centre - input)) / sum)});
        }
    }
    return taps;
}

/// Halves round up, as in MATLAB.
template <typename Level>
Level toLevel(float value)
{
    return cv::saturate_cast<Level>(cvFloor(value + 0.5F));
}

enum class Rounding { AtTheEnd, AfterEachPass };

template <typename Level>
cv::Mat resizeBicubic(const cv::Mat& image, cv::Size size, Rounding rounding)
{
    const auto rowTaps = tapsFor(image.rows, size.height);
    const auto columnTaps = tapsFor(image.cols, size.width);
    cv::Mat result(size, image.type());
    std::vector<float> row(std::size_t{3} * image.cols);
    for (int y = 0; y < size.height; ++y) {
        std::ranges::fill(row, 0.0F);
        for (const Tap tap : rowTaps[y]) {
            const auto* source = image.ptr<Level>(tap.source);
            float* sums = row.data();
            const std::size_t count = row.size();
#pragma omp simd
            for (std::size_t at = 0; at < count; ++at)
                sums[at] += tap.weight * static_cast<float>(source[at]);
        }
        if (rounding == Rounding::AfterEachPass)
            std::ranges::transform(row, row.begin(), toLevel<Level>);
        auto* pixels = result.ptr<cv::Vec<Level, 3>>(y);
        for (int x = 0; x < size.width; ++x) {
            cv::Vec3f sum;
            for (const Tap tap : columnTaps[x])
                sum += tap.weight * cv::Vec3f(&row[std::size_t{3} * tap.source]);
            for (int channel = 0; channel < 3; ++channel)
                pixels[x][channel] = toLevel<Level>(sum[channel]);
        }
    }
    return result;
}

} // namespace

cv::Mat shrinkBicubic(const cv::Mat& image, int factor)
{
    const cv::Size size = image.size() / factor;
    return resizeBicubic<uchar>(image(cv::Rect({}, size * factor)), size, Rounding::AfterEachPass);
}

cv::Mat enlargeBicubic(const cv::Mat& image, int factor)
{
    const auto resize = image.depth() == CV_8U ? resizeBicubic<uchar> : resizeBicubic<ushort>;
    return resize(image, image.size() * factor, Rounding::AtTheEnd);
}

} // namespace stoker::data
