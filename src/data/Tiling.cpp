#include "data/Tiling.h"

#include <opencv2/core.hpp>

namespace stoker::data {
namespace {

cv::Mat mirroredToMultiple(const cv::Mat& tile, int grain)
{
    const auto missing = [grain](int side) { return (grain - side % grain) % grain; };
    cv::Mat padded;
    cv::copyMakeBorder(tile, padded, 0, missing(tile.rows), 0, missing(tile.cols),
                       cv::BORDER_REFLECT_101 | cv::BORDER_ISOLATED);
    return padded;
}

} // namespace

void Tiling::inBands(const cv::Mat& input, int resultType, const Work& work,
                     const std::function<void(const cv::Mat&)>& onRows, const Progress& progress) const
{
    constexpr int kLeastCore = 32;
    constexpr qint64 kMostBandBytes = qint64{512} << 20;
    const auto coreSide = [&](int length) {
        return length <= side ? length : std::max(side - 2 * reach, std::min(kLeastCore, side / 2));
    };
    const qint64 bytesPerRow = qint64{input.cols} * scale * scale * CV_ELEM_SIZE(resultType);
    const qint64 mostRows = std::max<qint64>(kMostBandBytes / bytesPerRow / grain, 1) * grain;
    const cv::Size core(coreSide(input.cols), static_cast<int>(std::min<qint64>(coreSide(input.rows), mostRows)));
    const cv::Rect all({}, input.size());

    qint64 done = 0;
    for (int top = 0; top < input.rows; top += core.height) {
        const cv::Mat band(cv::Size(input.cols, std::min(core.height, input.rows - top)) * scale, resultType);
        for (int left = 0; left < input.cols; left += core.width) {
            progress.report(done, static_cast<qint64>(input.total()));
            const cv::Rect kept = cv::Rect({left, top}, core) & all;
            const cv::Rect tile = (kept - cv::Point(reach, reach) + cv::Size(2 * reach, 2 * reach)) & all;
            work(mirroredToMultiple(input(tile), grain))({(kept.tl() - tile.tl()) * scale, kept.size() * scale})
                .copyTo(band({cv::Point(left * scale, 0), kept.size() * scale}));
            done += kept.area();
        }
        onRows(band);
    }
}

cv::Mat Tiling::whole(const cv::Mat& input, int resultType, const Work& work, const Progress& progress) const
{
    cv::Mat result(input.size() * scale, resultType);
    int top = 0;
    const auto keep = [&](const cv::Mat& rows) {
        rows.copyTo(result.rowRange(top, top + rows.rows));
        top += rows.rows;
    };
    inBands(input, resultType, work, keep, progress);
    return result;
}

} // namespace stoker::data
