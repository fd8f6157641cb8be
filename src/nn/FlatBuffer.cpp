#include "nn/FlatBuffer.h"

#include <ATen/ops/zeros.h>

namespace stoker::nn {

FlatBuffer flatBufferLike(const std::vector<at::Tensor>& tensors)
{
    // Vectorised kernels want each part aligned as an allocation of its own would be.
    constexpr int64_t kAlignment = 64;
    std::vector<int64_t> offsets{0};
    for (const at::Tensor& tensor : tensors)
        offsets.push_back(offsets.back() + (tensor.numel() + kAlignment - 1) / kAlignment * kAlignment);

    FlatBuffer buffer{at::zeros({offsets.back()}, tensors.at(0).options()), {}};
    for (std::size_t index = 0; index < tensors.size(); ++index)
        buffer.parts.push_back(
            buffer.whole.as_strided(tensors[index].sizes(), tensors[index].strides(), offsets[index]));
    return buffer;
}

} // namespace stoker::nn
