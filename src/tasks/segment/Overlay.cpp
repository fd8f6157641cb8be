#include "tasks/segment/Overlay.h"

namespace stoker::segment {

cv::Mat overlayOf(const Scene& scene, const std::vector<cv::Vec3b>& colours)
{
    constexpr int kHatchPeriod = 6;
    cv::Mat3b result = scene.image.clone();
    for (int y = 0; y < result.rows; ++y) {
        for (int x = 0; x < result.cols; ++x) {
            const uchar label = scene.labels(y, x);
            const bool hasClass = label < colours.size();
            const cv::Vec3b tint =
                hasClass ? colours[label] : cv::Vec3b::all((x + y) % kHatchPeriod < 2 ? UCHAR_MAX : 1);
            if (tint != cv::Vec3b())
                result(y, x) = (cv::Vec3i(result(y, x)) + cv::Vec3i(tint)) / 2;
        }
    }
    return result;
}

} // namespace stoker::segment
