#pragma once

#include <ATen/core/Tensor.h>

namespace stoker::inpaint {

/// Rebuilds each place of `features`, [batch, channels, height, width] with even sides, from the patches outside the
/// hole that look most like it (Yu et al., 2018). `hole` is [batch, 1, height, width], and 1 in the hole.
[[nodiscard]] at::Tensor contextualAttention(const at::Tensor& features, const at::Tensor& hole);

/// Every `factor`th pixel each way, from the first.
[[nodiscard]] at::Tensor thinned(const at::Tensor& pictures, int64_t factor);

} // namespace stoker::inpaint
