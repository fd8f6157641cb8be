#include "engine/StepRunner.h"

#include "core/Error.h"
#include "engine/Memory.h"
#include "nn/GeneratorLease.h"

namespace stoker::engine {

namespace {

/// What one step did, each part as one vector.
struct Effect {
    at::Tensor gradient;
    at::Tensor change; ///< Of the weights and buffers.

    [[nodiscard]] bool equals(const Effect& other) const
    {
        return at::equal(gradient, other.gradient) && at::equal(change, other.change);
    }

    /// Relative, and summed over the two parts.
    [[nodiscard]] double errorAgainst(const Effect& reference) const
    {
        const auto relative = [](const at::Tensor& value, const at::Tensor& exact) {
            return (value - exact).norm() / exact.norm();
        };
        return (relative(gradient, reference.gradient) + relative(change, reference.change)).item<double>();
    }
};

/// The same shapes, so that a runner which keeps to its example is found out.
Batches blank(Batches batches)
{
    for (data::Tensors& batch : batches) {
        for (auto& [key, tensor] : batch)
            tensor = at::zeros_like(tensor);
    }
    return batches;
}

/// What `runner` does to the saved state, which is put back afterwards.
Effect effectOf(StepRunner& runner, Step& step, const Batches& batches, const SavedState& saved)
{
    saved.restore();
    step.prepare(/*learningRate=*/1e-3, /*randomSeed=*/0);
    try {
        static_cast<void>(runner.run(batches));
        Effect effect{step.gradients(), saved.change()};
        saved.restore();
        return effect;
    } catch (...) {
        saved.restore();
        throw;
    }
}

} // namespace

EagerRunner::EagerRunner(Step& step, at::Device device, Precision precision)
    : m_step(step)
    , m_device(device)
    , m_precision(precision)
{}

at::Tensor EagerRunner::run(const Batches& batches)
{
    const BufferPool::Scope reusing(m_buffers);
    return m_step.run(toDevice(batches, m_device), m_precision);
}

Batches toDevice(const Batches& batches, at::Device device)
{
    if (device.is_cpu())
        return batches;
    Batches moved = batches;
    for (data::Tensors& batch : moved) {
        for (auto& [key, tensor] : batch) {
            if (tensor.is_cpu())
                tensor = tensor.pin_memory().to(device, /*non_blocking=*/true);
        }
    }
    return moved;
}

RunnerChoice chooseRunner(Step& step, const Batches& batches, const Compute& compute,
                          const RunnerFactory& makeFastRunner)
{
    const nn::GeneratorLease lease;
    const SavedState saved(step);
    RunnerChoice plain{std::make_unique<EagerRunner>(step, compute.device, compute.precision)};
    const Effect plainEffect = effectOf(*plain.runner, step, batches, saved);
    if (!plainEffect.gradient.isfinite().all().item<bool>())
        return {std::move(plain.runner), {}, /*isFinal=*/false};
    try {
        std::unique_ptr<StepRunner> fast = makeFastRunner(blank(batches));
        const Effect fastEffect = effectOf(*fast, step, batches, saved);
        // Equal bits are the usual case, and need no float32 step, which may not fit in memory.
        if (fastEffect.equals(plainEffect))
            return {std::move(fast)};

        constexpr double kFloat32Rounding = 1e-5;
        EagerRunner exact(step, compute.device, Precision::Float32);
        const Effect reference = effectOf(exact, step, batches, saved);
        const double fastError = fastEffect.errorAgainst(reference);
        const double plainError = plainEffect.errorAgainst(reference);
        if (fastError <= std::max(2 * plainError, kFloat32Rounding))
            return {std::move(fast)};
        plain.whyPlain = Message("its error against float32 is %1, and the plain path's is %2", fastError, plainError);
    } catch (const std::exception&) {
        plain.whyPlain = currentError().message();
        saved.restore();
    }
    return plain;
}

ShapeRunners::ShapeRunners(Step& step, Compute compute, RunnerFactory makeFastRunner)
    : m_step(step)
    , m_compute(std::move(compute))
    , m_makeFastRunner(std::move(makeFastRunner))
    , m_plain(std::make_unique<EagerRunner>(m_step, m_compute.device, m_compute.precision))
{}

StepRunner& ShapeRunners::runnerFor(const Batches& batches)
{
    if (!m_makeFastRunner)
        return *m_plain;
    std::vector<data::Shapes> shapes;
    std::ranges::transform(batches, std::back_inserter(shapes), data::shapesOf);
    if (const auto known = m_fast.find(shapes); known != m_fast.end())
        return *known->second;
    try {
        RunnerChoice choice = chooseRunner(m_step, batches, m_compute, m_makeFastRunner);
        if (!choice.isFinal)
            return *m_plain;
        if (choice.whyPlain.isEmpty())
            return *(m_fast[shapes] = std::move(choice.runner));
        m_refusal = choice.whyPlain;
    } catch (...) {
        if (m_fast.empty() || !isOutOfMemory())
            throw;
        m_refusal = Message("there is no room for one more shape of batch");
    }
    m_fast.clear();
    m_makeFastRunner = {};
    return *m_plain;
}

} // namespace stoker::engine
