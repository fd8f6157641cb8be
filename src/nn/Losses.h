#pragma once

#include <ATen/core/Tensor.h>

// Each gives a float32 scalar. Pictures are [batch, channels, height, width], from 0 to 1.
namespace stoker::nn {

/// 1 less the mean of what ssim() gives for each channel.
[[nodiscard]] at::Tensor ssimLoss(const at::Tensor& output, const at::Tensor& target);

/// The labels of items or pixels, [batch, ...], as float32 [batch, ..., classes] with a 1 at each. A label that is no
/// class gives only zeros.
[[nodiscard]] at::Tensor oneHot(const at::Tensor& labels, int64_t classes);
// These take the classes in the last dimension, and pass over whatever has no label. CUDA's own kernel for the first is
// not deterministic on pictures.
/// With `smoothing` of each label spread over all classes.
[[nodiscard]] at::Tensor crossEntropyLoss(const at::Tensor& logProbabilities, const at::Tensor& truth,
                                          double smoothing = 0);
/// 1 less the mean, over the classes that occur, of the soft Dice coefficient of the whole batch.
[[nodiscard]] at::Tensor diceLoss(const at::Tensor& probabilities, const at::Tensor& truth);

// A discriminator's loss on its logits. With the two exchanged, the second is also the generator's.
[[nodiscard]] at::Tensor logisticLoss(const at::Tensor& real, const at::Tensor& fake);
/// ESRGAN's: each logit counts against the other side's mean.
[[nodiscard]] at::Tensor relativisticLoss(const at::Tensor& real, const at::Tensor& fake);
/// The generator's side of logisticLoss(), in the form that does not saturate.
[[nodiscard]] at::Tensor foolingLoss(const at::Tensor& fake);

} // namespace stoker::nn
