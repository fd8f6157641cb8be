// Highway includes this file again for each instruction set, and with it the files that end in -inl.h.
#include "nn/simd/Routines.h"

#ifndef HWY_TARGET_INCLUDE
#ifdef __x86_64__
// Better targets have lower bits. Leave AVX-512, AVX2 and the compiler's own.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX3 - 1))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif
#define HWY_TARGET_INCLUDE "nn/simd/Routines.cpp"
#define STOKER_SIMD_LAMBDA HWY_ATTR __attribute__((always_inline))
#define STOKER_SIMD_UNROLL _Pragma("GCC unroll 32")
#endif

#include <hwy/foreach_target.h>
// That must come first.
#include "nn/simd/Pointwise-inl.h"
#include "nn/simd/Rearrange-inl.h"
#include "nn/simd/Winograd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

template <typename Type>
constexpr ConvolutionRoutines kConvolution{transformFilters<Type>, scratchSize<Type>, convolve<Type>,
                                           filterGradient<Type>};

template <typename Type, const ConvolutionRoutines* kItsConvolution = nullptr>
constexpr Routines kRoutines{addMoments<Type>,
                             pointwise<Type>,
                             pointwiseBackward<Type>,
                             sumDistances<Type>,
                             distanceGradient<Type>,
                             movePixels<Type, Direction::ToPixels>,
                             movePixels<Type, Direction::ToChannels>,
                             spread<Type>,
                             gather<Type>,
                             kItsConvolution};

const Routines& ownRoutines([[maybe_unused]] InstructionSet instructions, Element element)
{
#if HWY_TARGET == HWY_AVX3
    if (element == Element::BFloat16 && instructions == InstructionSet::Avx512Bf16) {
        // With AMX, oneDNN multiplies bfloat16 in a matrix unit that has many times the peak rate of vectors.
        return __builtin_cpu_supports("amx-bf16") ? kRoutines<NativeBFloat16>
                                                  : kRoutines<NativeBFloat16, &kConvolution<NativeBFloat16>>;
    }
#endif
    if (element == Element::BFloat16)
        return kRoutines<BFloat16>;
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
    return kRoutines<Float32, &kConvolution<Float32>>;
#else
    return kRoutines<Float32>;
#endif
}

} // namespace stoker::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stoker::nn::simd {

InstructionSet supportedInstructions()
{
#ifdef __x86_64__
    const int64_t targets = hwy::SupportedTargets();
    if ((targets & HWY_AVX3) != 0)
        return __builtin_cpu_supports("avx512bf16") ? InstructionSet::Avx512Bf16 : InstructionSet::Avx512;
    if ((targets & HWY_AVX2) != 0)
        return InstructionSet::Avx2;
#endif
    return InstructionSet::Portable;
}

const Routines& routinesFor(InstructionSet instructions, Element element)
{
#if HWY_TARGETS & HWY_AVX3
    if (instructions >= InstructionSet::Avx512)
        return N_AVX3::ownRoutines(instructions, element);
#endif
#if HWY_TARGETS & HWY_AVX2
    if (instructions >= InstructionSet::Avx2)
        return N_AVX2::ownRoutines(instructions, element);
#endif
    return HWY_STATIC_DISPATCH(ownRoutines)(instructions, element);
}

} // namespace stoker::nn::simd
#endif
