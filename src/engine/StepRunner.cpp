#include "engine/StepRunner.h"

#include "core/Error.h"

namespace stoker::engine {

namespace {

/// Tries runners from one and the same training state, which it puts back after each.
class Rehearsal {
public:
    Rehearsal(Step& step, const Batches& batches)
        : m_step(step)
        , m_batches(batches)
    {
        for (const auto& [name, tensor] : step.state())
            m_saved.emplace(name, tensor.detach().clone());
    }

    void restore() const
    {
        const at::NoGradGuard noGrad;
        for (const auto& [name, tensor] : m_step.state())
            tensor.copy_(m_saved.at(name));
    }

    [[nodiscard]] at::Tensor gradientFrom(StepRunner& runner) const
    {
        restore();
        m_step.prepare(/*learningRate=*/0, /*randomSeed=*/0);
        static_cast<void>(runner.run(m_batches));
        restore();
        return m_step.gradients();
    }

private:
    Step& m_step;
    const Batches& m_batches;
    NamedTensors m_saved;
};

double relativeError(const at::Tensor& value, const at::Tensor& reference)
{
    return ((value - reference).norm() / reference.norm()).item<double>();
}

} // namespace

EagerRunner::EagerRunner(Step& step, at::Device device, Precision precision)
    : m_step(step)
    , m_device(device)
    , m_precision(precision)
{}

at::Tensor EagerRunner::run(const Batches& batches)
{
    return m_step.run(toDevice(batches, m_device), m_precision);
}

Batches toDevice(const Batches& batches, at::Device device)
{
    if (device.is_cpu())
        return batches;
    Batches moved = batches;
    for (data::Tensors& batch : moved) {
        for (auto& [key, tensor] : batch)
            tensor = tensor.pin_memory().to(device, /*non_blocking=*/true);
    }
    return moved;
}

RunnerChoice chooseRunner(Step& step, const Batches& batches, const Compute& compute,
                          const std::function<std::unique_ptr<StepRunner>()>& makeFastRunner)
{
    const Rehearsal rehearsal(step, batches);
    RunnerChoice plain{std::make_unique<EagerRunner>(step, compute.device, compute.precision)};
    const at::Tensor plainGradient = rehearsal.gradientFrom(*plain.runner);
    try {
        std::unique_ptr<StepRunner> fast = makeFastRunner();
        const at::Tensor fastGradient = rehearsal.gradientFrom(*fast);
        // Equal bits are the usual case, and need no float32 step, which may not fit in memory.
        if (at::equal(fastGradient, plainGradient))
            return {std::move(fast)};

        constexpr double kFloat32Rounding = 1e-5;
        EagerRunner exact(step, compute.device, Precision::Float32);
        const at::Tensor reference = rehearsal.gradientFrom(exact);
        const double fastError = relativeError(fastGradient, reference);
        const double plainError = relativeError(plainGradient, reference);
        if (fastError <= std::max(2 * plainError, kFloat32Rounding))
            return {std::move(fast)};
        plain.whyPlain = Message("its error against float32 is %1, and the plain path's is %2", fastError, plainError);
    } catch (const std::exception&) {
        plain.whyPlain = currentError().message();
        rehearsal.restore();
    }
    return plain;
}

} // namespace stoker::engine
