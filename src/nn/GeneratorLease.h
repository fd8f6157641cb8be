#pragma once

#include <c10/core/Device.h>

#include <cstdint>

namespace stoker::nn {

/// The sole use of LibTorch's process-wide random generators. A training step holds one from seeding them to its end,
/// so whatever else must draw from them waits, and disturbs no run. A thread may hold several.
class GeneratorLease {
public:
    GeneratorLease();
    ~GeneratorLease();
    GeneratorLease(const GeneratorLease&) = delete;
    GeneratorLease& operator=(const GeneratorLease&) = delete;
};

/// That of the CPU, and that of `device`.
void seedDefaultGenerators(at::Device device, uint64_t seed);

} // namespace stoker::nn
