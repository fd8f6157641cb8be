#include "engine/Cuda.h"

#include <ATen/cuda/CUDAGeneratorImpl.h>
#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAGuard.h>

#include <deque>

namespace stoker::engine::cuda {

namespace {

/// Where graphs are captured. A block of the pool is used again only on the stream that first took it.
struct CaptureSite {
    c10::cuda::MempoolId_t pool;
    c10::cuda::CUDAStream stream;
};

/// Forward pass, backward pass and optimiser as one launch. The graph reads and writes fixed addresses, so each batch
/// is copied into the same tensors. With other processes, the graph breaks off at each exchange and a new one goes on,
/// so none waits for another process while it is tried.
class GraphRunner : public StepRunner {
public:
    GraphRunner(Step& step, const Batches& example, const Compute& compute, const CaptureSite& site)
        : m_step(step)
        , m_inputs(toDevice(example, compute.device))
    {
        const c10::cuda::CUDAGuard onDevice(compute.device);
        c10::cuda::device_synchronize();
        const c10::cuda::CUDAStreamGuard onSideStream(site.stream);

        // cuDNN and cuBLAS set themselves up in the first steps, with calls that cannot be captured.
        constexpr int kWarmUpSteps = 3;
        for (int round = 0; round < kWarmUpSteps; ++round)
            m_figures = step.run(m_inputs, compute.precision);
        c10::cuda::device_synchronize();
        releaseMemory(); // Graphs have a pool of their own.

        const auto beginPart = [&] {
            m_parts.emplace_back().graph.capture_begin(site.pool, cudaStreamCaptureModeThreadLocal);
        };
        beginPart();
        try {
            m_figures = step.run(m_inputs, compute.precision, [&](const at::Tensor& pool) {
                m_parts.back().graph.capture_end();
                m_parts.back().pool = pool;
                beginPart();
            });
        } catch (...) {
            abandonCapture(compute.device, site.pool);
            throw;
        }
        m_parts.back().graph.capture_end();
    }

    at::Tensor run(const Batches& batches) override
    {
        for (std::size_t index = 0; index < batches.size(); ++index) {
            for (const auto& [key, tensor] : batches[index]) {
                const at::Tensor& input = m_inputs.at(index).at(key);
                TORCH_CHECK(tensor.sizes() == input.sizes(), "a captured step got a new shape for ", key);
                input.copy_(tensor.is_cpu() ? tensor.pin_memory() : tensor, /*non_blocking=*/true);
            }
        }
        for (Part& part : m_parts) {
            part.graph.replay();
            if (part.pool.defined())
                m_step.exchange(part.pool);
        }
        return m_figures;
    }

private:
    struct Part {
        at::cuda::CUDAGraph graph;
        at::Tensor pool; ///< To be exchanged after it.
    };

    /// Takes the stream out of capture, so that the plain path can still use the device.
    void abandonCapture(at::Device device, c10::cuda::MempoolId_t pool)
    {
        try {
            m_parts.back().graph.capture_end();
        } catch (const std::exception&) {
            static_cast<void>(cudaGetLastError()); // The failure that is on its way to the caller says more.
            // capture_end() threw before it took the allocator and the generator out of capture.
            c10::cuda::CUDACachingAllocator::endAllocateToPool(device.index(), pool);
            at::Generator generator = at::globalContext().defaultGenerator(device);
            generator.graphsafe_set_state(at::cuda::detail::createCUDAGenerator(device.index()));
        }
    }

    Step& m_step;
    Batches m_inputs;
    std::deque<Part> m_parts;
    at::Tensor m_figures;
};

} // namespace

RunnerFactory graphRunners(Step& step, const Compute& compute)
{
    const CaptureSite site{at::cuda::graph_pool_handle(), c10::cuda::getStreamFromPool(false, compute.device.index())};
    return [&step, compute, site](const Batches& example) {
        return std::make_unique<GraphRunner>(step, example, compute, site);
    };
}

} // namespace stoker::engine::cuda
