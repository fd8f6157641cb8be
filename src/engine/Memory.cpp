#include "engine/Memory.h"

#include "data/Loader.h"
#include "engine/Cuda.h"
#include "engine/EngineSettings.h"
#include "engine/StepRunner.h"
#include "monitor/Machine.h"
#include "nn/GeneratorLease.h"

namespace stoker::engine {
namespace {

/// On the CPU, the loader's queue and the batches in the making share the step's memory.
double queuedBytes(const Batches& batches, const Compute& compute)
{
    double bytes = 0;
    for (const auto& [key, tensor] : batches.front())
        bytes += static_cast<double>(tensor.nbytes());
    return compute.device.is_cpu() ? bytes * (data::LoaderSize().capacity + 2) : 0;
}

} // namespace

bool isOutOfMemory()
{
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return true;
    } catch (const c10::OutOfMemoryError&) {
        return true;
    } catch (const c10::Error& error) {
        return error.msg().find("can't allocate memory") != std::string::npos;
    } catch (...) {
        return false;
    }
}

double peakBytes(Step& step, const Compute& compute, const Batches& batches)
{
    const nn::GeneratorLease lease;
    const auto run = [&] { static_cast<void>(step.run(toDevice(batches, compute.device), compute.precision)); };
    if (compute.device.is_cuda())
        return static_cast<double>(cuda::peakBytesOf(compute.device, run));
    BufferPool pool;
    const BufferPool::Scope counted(pool);
    run();
    return static_cast<double>(pool.peakBytes());
}

qint64 largestBatch(Step& step, const Compute& compute, const std::function<Batches(int size)>& batchesOf)
{
    constexpr int kSmall = 2;
    double base = 0;
    double perSample = 0;
    std::optional<SavedState> saved;
    try {
        saved.emplace(step);
        const Batches small = batchesOf(kSmall);
        base = peakBytes(step, compute, small);
        perSample = (peakBytes(step, compute, batchesOf(2 * kSmall)) - base + queuedBytes(small, compute)) / kSmall;
        saved->restore();
    } catch (...) {
        if (saved)
            saved->restore();
        if (!isOutOfMemory())
            throw;
        return base > 0 ? kSmall : 0;
    }
    const qint64 free = compute.device.is_cuda() ? cuda::freeBytes(compute.device)
                                                 : monitor::availableMemory() / compute.seat.localCount;
    const double room = kUsableShare * static_cast<double>(free) - base;
    // Small batches show neither the gaps between large tensors nor oneDNN's scratch space for them.
    const double slack = compute.device.is_cpu() ? 1.3 : 1;
    const double largest = kSmall + room / std::max(slack * perSample, 1.0);
    if (step.microBatch() > 0 && largest >= static_cast<double>(step.microBatch()))
        return static_cast<qint64>(kBatch.spec.maximum);
    return static_cast<qint64>(std::clamp(largest, 0.0, kBatch.spec.maximum));
}

Error outOfMemory(const Compute& compute, qint64 batch, qint64 largest, qint64 setting)
{
    const Message memory = compute.device.is_cuda() ? Message("the GPU's memory") : Message("this machine's memory");
    const qint64 fitting = std::min(largest, batch * 3 / 4);
    const Message advice =
        fitting > 0 ? Message("The largest that should fit is %1: set %2 to %3, or close other programs. To keep the "
                              "batch, set %4 to %1.",
                              QString::number(fitting), kBatch.spec.key,
                              QString::number(std::max<qint64>(fitting * setting / batch, 1)), kMicroBatch.spec.key)
                    : Message("Even the smallest batches do not. Choose smaller samples or a "
                              "smaller network, or close other programs.");
    return Error(Message("A batch of %1 does not fit in %2. %3", batch, memory, advice), kBatch.spec.key);
}

} // namespace stoker::engine
