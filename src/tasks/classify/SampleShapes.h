#pragma once

#include "tasks/classify/LabelledFile.h"

#include <opencv2/core/mat.hpp>

namespace stoker::classify {

/// `count` pictures of each of ten shapes, numbered from `first`.
[[nodiscard]] std::vector<LabelledFile> sampleShapes(qint64 first, qint64 count);
/// One of those, decided by its name alone.
[[nodiscard]] cv::Mat drawShape(const LabelledFile& shape, int side);

} // namespace stoker::classify
