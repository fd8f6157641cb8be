#include "nn/kernels/KernelChoice.h"

#include <ATen/Version.h>

#include <array>
#include <utility>

namespace stoker::nn {
namespace {

thread_local KernelChoice threadKernels = bestKernels();

} // namespace

KernelChoice bestKernels()
{
    using enum simd::InstructionSet;
    static const simd::InstructionSet best = [] {
        const std::string allowed = at::get_cpu_capability();
        return std::min(simd::supportedInstructions(), allowed == "AVX512" ? Avx512Bf16
                                                       : allowed == "AVX2" ? Avx2
                                                                           : Portable);
    }();
    return best;
}

std::string_view nameOf(KernelChoice choice)
{
    constexpr std::array kNames{"portable", "avx2", "avx512", "avx512-bf16"};
    return choice ? kNames.at(static_cast<std::size_t>(*choice)) : "plain";
}

KernelChoice useKernels(KernelChoice choice)
{
    return std::exchange(threadKernels, choice);
}

const simd::Routines* chosenRoutines(at::Device device, at::ScalarType type)
{
    if (!threadKernels || !device.is_cpu() || (type != at::kFloat && type != at::kBFloat16))
        return nullptr;
    return &simd::routinesFor(*threadKernels, type == at::kFloat ? simd::Element::Float32 : simd::Element::BFloat16);
}

} // namespace stoker::nn
