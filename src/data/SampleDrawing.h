#pragma once

#include "core/Random.h"

#include <opencv2/core/mat.hpp>

// For generated sample data. Each is a pure function of its random numbers.
namespace stoker::data {

/// A dark RGB square of smooth, random colours.
[[nodiscard]] cv::Mat drawBackdrop(int side, Random& random);
/// A colour that stands out from any backdrop.
[[nodiscard]] cv::Scalar lightColour(Random& random);
/// Corners at equal angles around `centre`, at each of `radii` in turn, `rounds` times over.
[[nodiscard]] std::vector<cv::Point> cornersAround(cv::Point2d centre, const std::vector<double>& radii, int rounds,
                                                   double firstAngle);

} // namespace stoker::data
