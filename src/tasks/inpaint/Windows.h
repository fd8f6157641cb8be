#pragma once

#include "core/Progress.h"
#include "tasks/inpaint/Holes.h"

namespace stoker::inpaint {

/// Both are whole pictures.
struct Filled {
    cv::Mat result;
    cv::Mat coarse = {}; ///< Empty for a method that has no such stage.
};

/// Fills a picture of any size in bounded memory, and changes no pixel outside the hole. `fillWindow` gets parts whose
/// sides are multiples of kGrain, at a scale where no hole is much thicker than those in samples of `trainedSize`.
[[nodiscard]] Filled fillInWindows(const HoledPicture& picture, cv::Size trainedSize,
                                   const std::function<Filled(const HoledPicture&)>& fillWindow,
                                   const Progress& progress);

} // namespace stoker::inpaint
