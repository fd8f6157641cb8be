#include "tasks/inpaint/Attention.h"

#include "nn/FullPrecision.h"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/custom_function.h>

namespace stoker::inpaint {
namespace {

/// Adds to each element of [batch, n, n] its two neighbours along the diagonal. That is its own adjoint, which spares
/// the backward pass the zero-filled copies that slices cost.
struct DiagonalSum : torch::autograd::Function<DiagonalSum> {
    static at::Tensor of(const at::Tensor& scores)
    {
        const auto earlier = [](const at::Tensor& all) { return all.slice(1, 0, -1).slice(2, 0, -1); };
        const auto later = [](const at::Tensor& all) { return all.slice(1, 1).slice(2, 1); };
        at::Tensor sum = scores.clone();
        later(sum).add_(earlier(scores));
        earlier(sum).add_(later(scores));
        return sum;
    }

    static at::Tensor forward(torch::autograd::AutogradContext* /*context*/, const at::Tensor& scores)
    {
        return of(scores);
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* /*context*/,
                                                   const torch::autograd::variable_list& gradients)
    {
        return {of(gradients.front())};
    }
};

/// Both indices of [batch, places, places] from row-major order on that grid to column-major order.
at::Tensor turnedOver(const at::Tensor& scores, int64_t rows, int64_t columns)
{
    return scores.reshape({-1, rows, columns, rows, columns}).permute({0, 2, 1, 4, 3}).reshape(scores.sizes());
}

/// [batch, values, places], with a padding of 1. The batch goes in as channels, or LibTorch would loop over it.
at::Tensor patchesOf(const at::Tensor& pictures, int64_t side, int64_t stride)
{
    const at::Tensor patches = at::im2col(pictures.flatten(0, 1), {side, side}, {1, 1}, {1, 1}, {stride, stride});
    return patches.view({pictures.size(0), -1, patches.size(-1)});
}

/// [batch, query, source], in float32: the logits reach the hundreds, where bfloat16 counts in whole numbers.
at::Tensor attentionWeights(const at::Tensor& features, const at::Tensor& hole)
{
    constexpr double kSharpness = 10;
    constexpr double kLeastSquaredNorm = 1e-8;
    const nn::FullPrecision full;
    const int64_t rows = features.size(2);
    const int64_t columns = features.size(3);
    const at::Tensor patches = patchesOf(features.to(at::kFloat), 3, 1);
    const at::Tensor sources = patches * patches.square().sum(1, /*keepdim=*/true).clamp_min(kLeastSquaredNorm).rsqrt();
    at::Tensor scores = DiagonalSum::apply(at::bmm(patches.transpose(1, 2), sources));
    scores = turnedOver(DiagonalSum::apply(turnedOver(scores, rows, columns)), /*rows=*/features.size(3),
                        /*columns=*/features.size(2));
    const at::Tensor isValid = 1 - at::max_pool2d(hole.to(at::kFloat), 3, 1, 1).flatten(2);
    return (scores * (kSharpness * isValid)).softmax(2) * isValid;
}

} // namespace

at::Tensor contextualAttention(const at::Tensor& features, const at::Tensor& hole)
{
    const at::Tensor weights = attentionWeights(thinned(features, 2), thinned(hole, 2)).to(features.dtype());
    const at::Tensor pasted = at::bmm(patchesOf(features, 4, 2), weights.transpose(1, 2));
    const at::Tensor sum = at::col2im(pasted.flatten(0, 1), features.sizes().slice(2), {4, 4}, {1, 1}, {1, 1}, {2, 2});
    return (sum.view(features.sizes()) / 4).contiguous(at::MemoryFormat::ChannelsLast);
}

at::Tensor thinned(const at::Tensor& pictures, int64_t factor)
{
    return pictures.slice(2, 0, {}, factor).slice(3, 0, {}, factor);
}

} // namespace stoker::inpaint
