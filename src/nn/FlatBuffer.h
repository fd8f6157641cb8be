#pragma once

#include <ATen/core/Tensor.h>

#include <vector>

namespace stoker::nn {

/// Many tensors in one block of memory, so that one kernel can treat them all.
struct FlatBuffer {
    at::Tensor whole;
    std::vector<at::Tensor> parts;
};

/// Zeros, with a part of each tensor's shape and strides. The tensors must be dense, and share a type and a device.
[[nodiscard]] FlatBuffer flatBufferLike(const std::vector<at::Tensor>& tensors);

} // namespace stoker::nn
