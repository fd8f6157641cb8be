#include "tasks/upscale/Tiling.h"

#include "data/Bicubic.h"
#include "data/Images.h"

#include <opencv2/imgproc.hpp>

namespace stoker::upscale {
namespace {

cv::Mat throughNetwork(Upscaler& network, const cv::Mat& rgb)
{
    const double white = rgb.depth() == CV_8U ? UCHAR_MAX : USHRT_MAX;
    cv::Mat floats;
    rgb.convertTo(floats, CV_32F);
    const at::Tensor input = at::from_blob(floats.data, {1, rgb.rows, rgb.cols, 3}, at::kFloat)
                                 .to(network.parameters().front().device())
                                 .div(white)
                                 .permute({0, 3, 1, 2});
    const at::Tensor output =
        network.forward(input).mul(white).nan_to_num_().clamp_(0, white).permute({0, 2, 3, 1}).contiguous().cpu();
    cv::Mat result;
    cv::Mat(static_cast<int>(output.size(1)), static_cast<int>(output.size(2)), CV_32FC3, output.data_ptr())
        .convertTo(result, rgb.depth());
    return result;
}

/// It may come out larger at the bottom and the right.
cv::Mat enlargeOneTile(const Enlarger& enlarger, const cv::Mat& tile)
{
    const auto missing = [&](int side) { return (enlarger.grain - side % enlarger.grain) % enlarger.grain; };
    cv::Mat padded;
    cv::copyMakeBorder(tile, padded, 0, missing(tile.rows), 0, missing(tile.cols),
                       cv::BORDER_REFLECT_101 | cv::BORDER_ISOLATED);
    if (tile.channels() == 3)
        return enlarger.enlargeTile(padded);

    cv::Mat rgb;
    cv::Mat alpha;
    cv::cvtColor(padded, rgb, cv::COLOR_RGBA2RGB);
    cv::extractChannel(padded, alpha, 3);
    cv::cvtColor(alpha, alpha, cv::COLOR_GRAY2RGB);
    cv::extractChannel(data::enlargeBicubic(alpha, enlarger.scale), alpha, 0);
    cv::Mat result;
    cv::merge(std::vector{enlarger.enlargeTile(rgb), alpha}, result);
    return result;
}

} // namespace

void Enlarger::enlargeInBands(const cv::Mat& input, const std::function<void(const cv::Mat&)>& onRows,
                              const Progress& progress) const
{
    constexpr int kLeastCore = 32;
    constexpr qint64 kMostBandBytes = qint64{512} << 20;
    const auto coreSide = [&](int side) {
        return side <= tileSide ? side : std::max(tileSide - 2 * reach, kLeastCore);
    };
    const qint64 bytesPerRow = qint64{input.cols} * scale * scale * static_cast<qint64>(input.elemSize());
    const qint64 mostRows = std::max<qint64>(kMostBandBytes / bytesPerRow / grain, 1) * grain;
    const cv::Size core(coreSide(input.cols), static_cast<int>(std::min<qint64>(coreSide(input.rows), mostRows)));
    const cv::Rect whole({}, input.size());

    qint64 done = 0;
    for (int top = 0; top < input.rows; top += core.height) {
        const cv::Mat band(cv::Size(input.cols, std::min(core.height, input.rows - top)) * scale, input.type());
        for (int left = 0; left < input.cols; left += core.width) {
            progress.report(done, static_cast<qint64>(input.total()));
            const cv::Rect kept = cv::Rect({left, top}, core) & whole;
            const cv::Rect tile = (kept - cv::Point(reach, reach) + cv::Size(2 * reach, 2 * reach)) & whole;
            enlargeOneTile(*this, input(tile))({(kept.tl() - tile.tl()) * scale, kept.size() * scale})
                .copyTo(band({cv::Point(left * scale, 0), kept.size() * scale}));
            done += kept.area();
        }
        onRows(band);
    }
}

cv::Mat Enlarger::enlarge(const cv::Mat& input, const Progress& progress) const
{
    cv::Mat output(input.size() * scale, input.type());
    int top = 0;
    enlargeInBands(
        input,
        [&](const cv::Mat& rows) {
            rows.copyTo(output.rowRange(top, top + rows.rows));
            top += rows.rows;
        },
        progress);
    return output;
}

Enlarger bicubicEnlarger(int scale)
{
    return {.scale = scale, .reach = 2, .tileSide = 1024, .enlargeTile = [scale](const cv::Mat& rgb) {
                return data::enlargeBicubic(rgb, scale);
            }};
}

Enlarger networkEnlarger(const std::shared_ptr<Upscaler>& network, int scale, int tileSide)
{
    return {scale, network->reach(), network->grain(), tileSide * network->grain(),
            [network](const cv::Mat& rgb) { return throughNetwork(*network, rgb); }};
}

} // namespace stoker::upscale
