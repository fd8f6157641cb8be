#pragma once

#include <QtGlobal>

#include <opencv2/core/mat.hpp>

namespace stoker::upscale {

/// Sample picture number `index`: overlapping shapes, stripes and letters, whose sharp edges bicubic blurs and a
/// network soon learns. It is 8-bit RGB, and always the same for an index and a side.
[[nodiscard]] cv::Mat drawSampleImage(qint64 index, int side);

} // namespace stoker::upscale
