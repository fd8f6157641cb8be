#pragma once

#include "engine/BufferPool.h"
#include "engine/Step.h"

namespace stoker::engine {

/// A way of executing a Step.
class StepRunner {
public:
    virtual ~StepRunner() = default;

    /// Takes batches on the host or the device, and need not wait for the device. The figures are valid until the next
    /// call.
    [[nodiscard]] virtual at::Tensor run(const Batches& batches) = 0;
};

/// The plain path: each operator is launched as the step reaches it.
class EagerRunner : public StepRunner {
public:
    EagerRunner(Step& step, at::Device device, Precision precision);
    [[nodiscard]] at::Tensor run(const Batches& batches) override;
    void discardIdleMemory() { m_buffers.discardIdle(); }

private:
    Step& m_step;
    at::Device m_device;
    Precision m_precision;
    BufferPool m_buffers;
};

/// To a GPU through pinned memory, without waiting for the copy.
[[nodiscard]] Batches toDevice(const Batches& batches, at::Device device);

/// Makes a runner for batches shaped like `example`. It may change the training state.
using RunnerFactory = std::function<std::unique_ptr<StepRunner>(const Batches& example)>;

struct RunnerChoice {
    std::unique_ptr<StepRunner> runner;
    Message whyPlain = {}; ///< Set if the fast runner was refused.
    bool isFinal = true;   ///< False if the batches gave no finite step to judge by.
};

/// Tries a fast runner on `batches`, and leaves the training state as it was. The plain runner is chosen instead if the
/// fast one throws, or if its error against float32 is over twice the plain one's.
[[nodiscard]] RunnerChoice chooseRunner(Step& step, const Batches& batches, const Compute& compute,
                                        const RunnerFactory& makeFastRunner);

/// Keeps a fast runner for each shape of batches, which it tries when it first meets that shape. Once one is refused,
/// or has no room beside the others, the plain runner takes the place of them all.
class ShapeRunners {
public:
    /// Without a factory, all is run plainly.
    ShapeRunners(Step& step, Compute compute, RunnerFactory makeFastRunner);

    /// It changes no state. It must be called before Step::prepare().
    [[nodiscard]] StepRunner& runnerFor(const Batches& batches);
    /// Why the fast runner was refused, if it was since the last call.
    [[nodiscard]] Message takeRefusal() { return std::exchange(m_refusal, {}); }
    void discardIdleMemory() { m_plain->discardIdleMemory(); }

private:
    Step& m_step;
    Compute m_compute;
    RunnerFactory m_makeFastRunner; ///< Empty after a refusal.
    std::map<std::vector<data::Shapes>, std::unique_ptr<StepRunner>> m_fast;
    std::unique_ptr<EagerRunner> m_plain;
    Message m_refusal;
};

} // namespace stoker::engine
