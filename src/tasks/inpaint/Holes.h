#pragma once

#include "core/Random.h"
#include "core/Settings.h"
#include "core/Strokes.h"

#include <opencv2/core/mat.hpp>

namespace stoker::inpaint {

struct HoledPicture {
    cv::Mat image;       ///< 8-bit RGB, with whatever lay in the hole.
    cv::Mat1b hole = {}; ///< 255 in the hole, and 0 elsewhere.

    /// With a grey hole, as the network sees it.
    [[nodiscard]] cv::Mat masked() const;
    /// Every pixel that the hole touches is in the new one.
    [[nodiscard]] HoledPicture resized(cv::Size size) const;
    [[nodiscard]] HoledPicture part(const cv::Rect& area) const
    {
        return {image(area), hole.empty() ? hole : hole(area)};
    }
};

/// A hole, and the box that the local critic and the discounted loss look at.
struct BoxedHole {
    cv::Mat1b hole;
    cv::Point corner;
};

/// For a training sample, as the settings ask.
[[nodiscard]] BoxedHole drawHole(const Settings& settings, Random& random);
/// With the box around the hole's centre of mass.
[[nodiscard]] BoxedHole boxedIn(const cv::Mat1b& hole, cv::Size box);
[[nodiscard]] cv::Mat1b paintHole(const Strokes& strokes, cv::Size size);

} // namespace stoker::inpaint
