#include "tasks/pose/PoseLosses.h"

#include "nn/FullPrecision.h"
#include "tasks/pose/Detection.h"
#include "tasks/pose/Targets.h"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/custom_function.h>

namespace stoker::pose {
namespace {

/// From [batch, rows, values], the rows that [batch, picks] names.
at::Tensor rowsOf(const at::Tensor& values, const at::Tensor& picks)
{
    return values.gather(1, picks.unsqueeze(-1).expand({-1, -1, values.size(2)}));
}

/// Takes the slots' anchors. No anchor has two slots, so the gradient is a gather too, where LibTorch's own would be
/// a scatter that has to sort to be deterministic on a GPU.
struct IntoSlots : torch::autograd::Function<IntoSlots> {
    static at::Tensor forward(torch::autograd::AutogradContext* context, const at::Tensor& values,
                              const at::Tensor& anchorOf, const at::Tensor& slotOf)
    {
        context->save_for_backward({slotOf});
        return rowsOf(values, anchorOf);
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& gradients)
    {
        return {rowsOf(at::constant_pad_nd(gradients[0], {0, 0, 0, 1}), context->get_saved_variables()[0]), {}, {}};
    }
};

at::Tensor focalLoss(const at::Tensor& logits, const at::Tensor& labels)
{
    constexpr double kAlpha = 0.25;
    constexpr double kGamma = 1.5;
    const at::Tensor truth = (labels.unsqueeze(-1) == at::arange(logits.size(2), labels.options())).to(at::kFloat);
    const at::Tensor weights =
        (1 - kAlpha + (2 * kAlpha - 1) * truth) * (labels != kIgnored).unsqueeze(-1).to(at::kFloat);
    const at::Tensor wrongness = logits * (1 - 2 * truth);
    const at::Tensor logOfMiss = at::log_sigmoid(wrongness);
    return (weights * (kGamma * logOfMiss).exp() * (wrongness - logOfMiss)).sum();
}

/// From [..., 3, points].
at::Tensor meanLength(const at::Tensor& differences)
{
    constexpr double kLeastSquare = 1e-8;
    return (differences.square().sum(-2) + kLeastSquare).sqrt().mean(-1);
}

/// For each of the predicted points, the nearest true one. Both are [batch, slots, 3, points].
at::Tensor nearest(const at::Tensor& predicted, const at::Tensor& truth)
{
    const at::NoGradGuard noGrad;
    const at::Tensor flat = truth.flatten(0, 1);
    const at::Tensor places =
        at::baddbmm(flat.square().sum(1, true), predicted.flatten(0, 1).mT(), flat, 1, -2).argmin(-1);
    return flat.gather(2, places.unsqueeze(1).expand_as(flat)).view_as(truth);
}

} // namespace

PoseLosses poseLosses(const Outputs& outputs, const data::Tensors& batch, double referenceFocal)
{
    const nn::FullPrecision full;
    const at::Tensor& rows = batch.at(kSlotsKey);
    const at::Tensor& indices = batch.at(kIndicesKey);
    const auto inSlots = [&, slotOf = batch.at(kSlotOfKey).to(at::kLong)](const at::Tensor& values) {
        return IntoSlots::apply(values, indices.select(2, 0), slotOf);
    };
    const Outputs said{
        {}, inSlots(outputs.boxes), inSlots(outputs.rotations), inSlots(outputs.centres), inSlots(outputs.depths)};
    const at::Tensor weights = rows.select(2, slot::kWeight);
    const at::Tensor positives = weights.sum().clamp_min(1);

    // Points lie along the last dimension, and are measured from the true origin, where float32 is finest.
    const at::Tensor& meshes = batch.at(kPointsKey);
    const at::Tensor points = rowsOf(meshes.mT().flatten(2), indices.select(2, 1)).unflatten(2, {3, meshes.size(2)});
    const at::Tensor shift =
        translationsOf(said, rows.narrow(2, slot::kAnchor, 3), batch.at(kLensKey).unsqueeze(1), referenceFocal)
        - rows.narrow(2, slot::kTranslation, 3);
    const at::Tensor predicted = rotationMatrices(said.rotations).matmul(points) + shift.unsqueeze(-1);
    const at::Tensor truth = rows.narrow(2, slot::kRotation, 9).unflatten(2, {3, 3}).matmul(points);
    if (batch.contains(kSymmetricKey)) {
        const int64_t count = batch.at(kSymmetricKey).size(1);
        truth.narrow(1, 0, count).copy_(nearest(predicted.narrow(1, 0, count), truth.narrow(1, 0, count)));
    }

    const at::Tensor boxErrors =
        at::smooth_l1_loss(said.boxes, rows.narrow(2, slot::kBox, 4), at::Reduction::None, 1.0 / 9).sum(-1);
    return {focalLoss(outputs.logits, batch.at(kLabelsKey)) / positives, (boxErrors * weights).sum() / positives,
            (meanLength(predicted - truth) * weights).sum() / positives};
}

} // namespace stoker::pose
