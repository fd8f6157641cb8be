#pragma once

#include <ATen/core/Tensor.h>

// Each gives a float32 scalar. Pictures are [batch, channels, height, width], from 0 to 1.
namespace stoker::nn {

/// The mean of sqrt(difference² + 0.001²).
[[nodiscard]] at::Tensor charbonnierLoss(const at::Tensor& output, const at::Tensor& target);
/// 1 less the mean of what ssim() gives for each channel.
[[nodiscard]] at::Tensor ssimLoss(const at::Tensor& output, const at::Tensor& target);

// A discriminator's loss on its logits. With the two exchanged, the second is also the generator's.
[[nodiscard]] at::Tensor logisticLoss(const at::Tensor& real, const at::Tensor& fake);
/// ESRGAN's: each logit counts against the other side's mean.
[[nodiscard]] at::Tensor relativisticLoss(const at::Tensor& real, const at::Tensor& fake);
/// The generator's side of logisticLoss(), in the form that does not saturate.
[[nodiscard]] at::Tensor foolingLoss(const at::Tensor& fake);

} // namespace stoker::nn
