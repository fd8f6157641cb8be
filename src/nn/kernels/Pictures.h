#pragma once

#include "nn/simd/Routines.h"

#include <ATen/ATen.h>

// Batches of pictures as the routines take them: channels last.
namespace stoker::nn {

[[nodiscard]] inline bool isChannelsLast(const at::Tensor& tensor)
{
    return tensor.dim() == 4 && tensor.numel() > 0 && tensor.is_contiguous(at::MemoryFormat::ChannelsLast);
}

[[nodiscard]] inline at::Tensor toChannelsLast(const at::Tensor& tensor)
{
    return tensor.contiguous(at::MemoryFormat::ChannelsLast);
}

[[nodiscard]] inline simd::PictureShape pictureShapeOf(const at::Tensor& pictures)
{
    return {pictures.size(0), pictures.size(2), pictures.size(3), pictures.size(1)};
}

[[nodiscard]] inline at::Tensor emptyPictures(const simd::PictureShape& shape, at::ScalarType type)
{
    return at::empty({shape.images, shape.channels, shape.height, shape.width}, type, at::MemoryFormat::ChannelsLast);
}

/// Null for an undefined tensor.
template <typename Element = void>
[[nodiscard]] Element* addressOf(const at::Tensor& tensor)
{
    return tensor.defined() ? static_cast<Element*>(tensor.data_ptr()) : nullptr;
}

} // namespace stoker::nn
