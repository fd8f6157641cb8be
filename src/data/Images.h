#pragma once

#include "data/Dataset.h"
#include "data/FileList.h"
#include "formats/ImageFile.h"

#include <ATen/core/Tensor.h>
#include <opencv2/core/mat.hpp>

namespace stoker::data {

[[nodiscard]] FileKind imageFiles();

/// From its header. A read that fails is retried, since dropping the file would change every later sample.
[[nodiscard]] formats::ImageFacts factsOf(const DataFile& image);
/// "640×480".
[[nodiscard]] QString sizeText(cv::Size size);
/// Equal for pictures that look the same. `image` must be continuous.
[[nodiscard]] quint64 contentOf(const cv::Mat& image);
/// The middle of a picture, at most `side` each way.
[[nodiscard]] cv::Rect middleOf(cv::Size size, int side);
/// By area when it shrinks, and bilinear otherwise. A picture that has the size already is not copied.
[[nodiscard]] cv::Mat resized(const cv::Mat& image, cv::Size size);
/// A copy with its brightness, contrast and saturation each changed at random by up to that share.
[[nodiscard]] cv::Mat withColoursJittered(const cv::Mat& rgb, double most, Random& random);

/// What decoding does to such a file.
[[nodiscard]] Remarks remarksOn(const formats::ImageFacts& facts);

/// An 8-bit image as a uint8 tensor of [height, width, channels], which keeps its pixels alive.
[[nodiscard]] at::Tensor toTensor(const cv::Mat& image);
/// A view of a contiguous tensor of that form on the CPU. It is valid while the tensor lives.
[[nodiscard]] cv::Mat viewAsImage(const at::Tensor& pixels);

/// uint8 [batch, height, width, 3] as networks take it: float32 [batch, 3, height, width] from 0 to 1, channels-last.
[[nodiscard]] at::Tensor toUnitRange(const at::Tensor& pixels);

} // namespace stoker::data
