#include "nn/GeneratorLease.h"

#include <ATen/Context.h>

#include <mutex>

namespace stoker::nn {
namespace {

std::mutex leaseMutex;
/// Held while waiting for the other, so that a thread which gives its lease back cannot take it again out of turn.
std::mutex leaseQueue;
thread_local int leasesHeld = 0;

} // namespace

GeneratorLease::GeneratorLease()
{
    if (leasesHeld++ > 0)
        return;
    const std::scoped_lock turn(leaseQueue);
    leaseMutex.lock();
}

GeneratorLease::~GeneratorLease()
{
    if (--leasesHeld == 0)
        leaseMutex.unlock();
}

void seedDefaultGenerators(at::Device device, uint64_t seed)
{
    for (const at::Device each : {at::Device(at::kCPU), device}) {
        at::Generator generator = at::globalContext().defaultGenerator(each);
        const std::scoped_lock lock(generator.mutex());
        generator.set_current_seed(seed);
    }
}

} // namespace stoker::nn
