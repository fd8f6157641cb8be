#include "tasks/upscale/ImagePair.h"

#include "data/Bicubic.h"
#include "data/Images.h"

namespace stoker::upscale {

ImagePair ImagePair::fromOriginal(const cv::Mat& original, int scale)
{
    return aligned(data::shrinkBicubic(original, scale), original, scale);
}

ImagePair ImagePair::aligned(const cv::Mat& input, const cv::Mat& original, int scale)
{
    const cv::Size size(std::min(input.cols, original.cols / scale), std::min(input.rows, original.rows / scale));
    return {input(cv::Rect({}, size)), original(cv::Rect({}, size * scale))};
}

ImagePair ImagePair::viewOf(const data::Tensors& tensors)
{
    return {data::viewAsImage(tensors.at(kInputKey)), data::viewAsImage(tensors.at(kOriginalKey))};
}

ImagePair ImagePair::part(const cv::Rect& area) const
{
    return {input(area), original(cv::Rect(area.tl() * scale(), area.size() * scale()))};
}

data::Tensors ImagePair::toTensors() const
{
    return {{kInputKey, data::toTensor(input)}, {kOriginalKey, data::toTensor(original)}};
}

bool fitsScale(cv::Size input, cv::Size original, int scale)
{
    const cv::Size excess = original - input * scale;
    return std::abs(excess.width) < scale && std::abs(excess.height) < scale;
}

} // namespace stoker::upscale
