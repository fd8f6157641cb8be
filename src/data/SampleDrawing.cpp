#include "data/SampleDrawing.h"

#include "data/Images.h"

#include <cmath>

namespace stoker::data {
namespace {

cv::Scalar colourBetween(double low, double high, Random& random)
{
    cv::Scalar colour;
    for (int channel = 0; channel < 3; ++channel)
        colour[channel] = random.uniform(low, high);
    return colour;
}

} // namespace

cv::Mat drawBackdrop(int side, Random& random)
{
    cv::Mat3b blotches(4, 4);
    for (cv::Vec3b& blotch : blotches) {
        const cv::Scalar colour = colourBetween(10, 120, random);
        blotch = cv::Vec3d(colour[0], colour[1], colour[2]);
    }
    return resized(blotches, {side, side});
}

cv::Scalar lightColour(Random& random)
{
    return colourBetween(130, 255, random);
}

std::vector<cv::Point> cornersAround(cv::Point2d centre, const std::vector<double>& radii, int rounds,
                                     double firstAngle)
{
    const std::size_t count = radii.size() * rounds;
    std::vector<cv::Point> corners;
    for (std::size_t corner = 0; corner < count; ++corner) {
        const double angle = firstAngle + 2 * CV_PI * static_cast<double>(corner) / static_cast<double>(count);
        corners.emplace_back(centre + radii[corner % radii.size()] * cv::Point2d(std::cos(angle), std::sin(angle)));
    }
    return corners;
}

} // namespace stoker::data
