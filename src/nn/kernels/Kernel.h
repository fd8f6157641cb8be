#pragma once

#include <ATen/core/Tensor.h>

#include <bitset>
#include <memory>
#include <vector>

namespace stoker::nn {

/// One use of an operation that has passes of its own. Its inputs have fixed places, and an optional one may be
/// undefined. Both passes run outside autograd and mixed precision.
class Kernel {
public:
    using Tensors = std::vector<at::Tensor>;
    using Places = std::bitset<8>;

    virtual ~Kernel() = default;

    /// Returns a new tensor.
    [[nodiscard]] virtual at::Tensor forward(const Tensors& inputs) = 0;
    /// A gradient for each place that is `wanted`. Of the inputs, only those that it keeps are defined.
    [[nodiscard]] virtual Tensors backward(const Tensors& inputs, const at::Tensor& gradient, Places wanted) const = 0;
    /// Whether any gradient depends on the values of that input. Others are freed after the forward pass.
    [[nodiscard]] virtual bool keeps(std::size_t /*place*/) const { return true; }
    /// The same result from LibTorch's operators, with no side effect. A gradient that must have a gradient itself, as
    /// in a gradient penalty, is taken through these.
    [[nodiscard]] virtual at::Tensor byOperators(const Tensors& inputs) const = 0;
};

/// Runs the forward pass, and records the kernel for autograd if an input needs a gradient.
[[nodiscard]] at::Tensor runKernel(std::unique_ptr<Kernel> kernel, const Kernel::Tensors& inputs);

} // namespace stoker::nn
