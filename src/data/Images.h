#pragma once

#include "data/Dataset.h"
#include "data/FileList.h"
#include "formats/ImageFile.h"

#include <ATen/core/Tensor.h>
#include <opencv2/core/mat.hpp>

namespace stoker::data {

[[nodiscard]] FileKind imageFiles();

/// What decoding does to such a file.
[[nodiscard]] Remarks remarksOn(const formats::ImageFacts& facts);

/// An 8-bit RGB image as a uint8 tensor of [height, width, 3], which keeps its pixels alive.
[[nodiscard]] at::Tensor toTensor(const cv::Mat& image);
/// A view of a contiguous tensor of that form on the CPU. It is valid while the tensor lives.
[[nodiscard]] cv::Mat viewAsImage(const at::Tensor& pixels);

/// uint8 [batch, height, width, 3] as networks take it: float32 [batch, 3, height, width] from 0 to 1, channels-last.
[[nodiscard]] at::Tensor toUnitRange(const at::Tensor& pixels);

} // namespace stoker::data
