#include "tasks/upscale/Enlarger.h"

#include "data/Bicubic.h"
#include "data/Images.h"

#include <opencv2/imgproc.hpp>

namespace stoker::upscale {
namespace {

cv::Mat throughNetwork(nn::Layer& network, const cv::Mat& rgb)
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

cv::Mat enlargeOneTile(const Enlarger& enlarger, const cv::Mat& tile)
{
    if (tile.channels() == 3)
        return enlarger.enlargeRgb(tile);

    cv::Mat rgb;
    cv::Mat alpha;
    cv::cvtColor(tile, rgb, cv::COLOR_RGBA2RGB);
    cv::extractChannel(tile, alpha, 3);
    cv::cvtColor(alpha, alpha, cv::COLOR_GRAY2RGB);
    cv::extractChannel(data::enlargeBicubic(alpha, enlarger.tiling.scale), alpha, 0);
    cv::Mat result;
    cv::merge(std::vector{enlarger.enlargeRgb(rgb), alpha}, result);
    return result;
}

} // namespace

void Enlarger::enlargeInBands(const cv::Mat& input, const std::function<void(const cv::Mat&)>& onRows,
                              const Progress& progress) const
{
    tiling.inBands(input, input.type(), std::bind_front(enlargeOneTile, *this), onRows, progress);
}

cv::Mat Enlarger::enlarge(const cv::Mat& input, const Progress& progress) const
{
    return tiling.whole(input, input.type(), std::bind_front(enlargeOneTile, *this), progress);
}

Enlarger bicubicEnlarger(int scale)
{
    return {{.scale = scale, .reach = 2, .side = 1024},
            [scale](const cv::Mat& rgb) { return data::enlargeBicubic(rgb, scale); }};
}

Enlarger networkEnlarger(const Upscaler& upscaler)
{
    return {upscaler.tiling,
            [network = upscaler.network](const cv::Mat& rgb) { return throughNetwork(*network, rgb); }};
}

} // namespace stoker::upscale
