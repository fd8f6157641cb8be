#include "nn/kernels/Distance.h"

#include "nn/kernels/Kernel.h"
#include "nn/kernels/KernelChoice.h"
#include "nn/kernels/Pictures.h"
#include "nn/kernels/Slices.h"

#include <numeric>

namespace stoker::nn {
namespace {

at::Tensor distanceByOperators(Distance distance, const at::Tensor& output, const at::Tensor& target)
{
    const at::Tensor found = output.to(at::kFloat);
    if (distance == Distance::Charbonnier)
        return ((found - target).square() + simd::kCharbonnierEpsilon).sqrt().mean();
    return distance == Distance::Squared ? at::mse_loss(found, target) : at::l1_loss(found, target);
}

class DistanceKernel final : public Kernel {
public:
    enum Place : uint8_t { Output, Target };

    DistanceKernel(const simd::Routines& routines, Distance distance, int64_t count)
        : m_routines(routines)
        , m_distance(distance)
        , m_count(static_cast<double>(count))
        , m_slices(count, simd::kMostLanes, kElementsForAThread)
    {}

    at::Tensor forward(const Tensors& inputs) override
    {
        std::vector<double> sums(m_slices.size());
        m_slices.run([&, comparison = comparisonOf(inputs)](int64_t slice, simd::Span elements) {
            sums[slice] = m_routines.sumDistances(comparison, elements);
        });
        return at::scalar_tensor(std::accumulate(sums.begin(), sums.end(), 0.0) / m_count, at::kDouble).to(at::kFloat);
    }

    [[nodiscard]] Tensors backward(const Tensors& inputs, const at::Tensor& gradient, Places /*wanted*/) const override
    {
        const at::Tensor result = at::empty_like(inputs[Output]);
        const auto factor = static_cast<float>(gradient.item<double>() / m_count);
        m_slices.run([&, comparison = comparisonOf(inputs), to = addressOf(result)](int64_t, simd::Span elements) {
            m_routines.distanceGradient(comparison, elements, factor, to);
        });
        return {result, {}};
    }

    [[nodiscard]] at::Tensor byOperators(const Tensors& inputs) const override
    {
        return distanceByOperators(m_distance, inputs[Output], inputs[Target]);
    }

private:
    [[nodiscard]] simd::Comparison comparisonOf(const Tensors& inputs) const
    {
        return {m_distance, addressOf(inputs[Output]), addressOf<float>(inputs[Target])};
    }

    const simd::Routines& m_routines;
    Distance m_distance;
    double m_count;
    Slices m_slices;
};

} // namespace

at::Tensor meanDistance(Distance distance, const at::Tensor& output, const at::Tensor& target)
{
    const at::Tensor wanted = target.to(at::kFloat);
    const simd::Routines* routines = chosenRoutines(output.device(), output.scalar_type());
    if (!routines || !isChannelsLast(output) || !isChannelsLast(wanted) || output.sizes() != wanted.sizes()
        || !wanted.is_cpu() || wanted.requires_grad())
        return distanceByOperators(distance, output, wanted);
    return runKernel(std::make_unique<DistanceKernel>(*routines, distance, output.numel()), {output, wanted});
}

} // namespace stoker::nn
