#pragma once

#include "nn/simd/Routines.h"

#include <ATen/core/Tensor.h>

#include <optional>
#include <string_view>

namespace stoker::nn {

/// The instructions that Stoker's own kernels use on the CPU. Without any, layers run on LibTorch's plain operators,
/// as they always do on a GPU. It decides the last bits of every result.
using KernelChoice = std::optional<simd::InstructionSet>;

inline constexpr KernelChoice kPlainOperators;

/// The best that this processor has, unless ATEN_CPU_CAPABILITY holds LibTorch below that.
[[nodiscard]] KernelChoice bestKernels();
/// "plain", "portable", "avx2", "avx512" or "avx512-bf16".
[[nodiscard]] std::string_view nameOf(KernelChoice choice);

/// For the forward passes of this thread, which starts with the best; a backward pass follows its forward one. Returns
/// the former choice.
KernelChoice useKernels(KernelChoice choice);

/// Uses a choice while it lives.
class KernelScope {
public:
    explicit KernelScope(KernelChoice choice)
        : m_former(useKernels(choice))
    {}
    ~KernelScope() { useKernels(m_former); }
    KernelScope(const KernelScope&) = delete;
    KernelScope& operator=(const KernelScope&) = delete;

private:
    KernelChoice m_former;
};

/// This thread's routines for a tensor on that device and of that type; null if there are none.
[[nodiscard]] const simd::Routines* chosenRoutines(at::Device device, at::ScalarType type);

} // namespace stoker::nn
