#include "nn/kernels/Kernel.h"

#include "nn/FullPrecision.h"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>

#include <algorithm>

namespace stoker::nn {
namespace {

using torch::autograd::AutogradContext;

/// Autograd takes only defined tensors, so this remembers their places.
struct KernelCall : torch::CustomClassHolder {
    struct Operand {
        std::size_t place;
        std::vector<int64_t> sizes;
        at::TensorOptions options;
    };

    std::unique_ptr<Kernel> kernel;
    std::size_t places = 0;
    std::vector<Operand> operands;

    [[nodiscard]] Kernel::Tensors inPlaces(at::TensorList tensors) const
    {
        Kernel::Tensors placed(places);
        for (std::size_t index = 0; index < operands.size(); ++index)
            placed[operands[index].place] = tensors[index];
        return placed;
    }

    [[nodiscard]] Kernel::Tensors differentiableBackward(Kernel::Tensors inputs, const at::Tensor& gradient,
                                                         Kernel::Places wanted) const
    {
        Kernel::Tensors sources;
        for (const auto& [place, sizes, options] : operands) {
            // A view stands between, since one input may have been computed from another.
            at::Tensor& input = inputs[place];
            input = input.defined() ? input.view_as(input) : at::zeros(sizes, options).requires_grad_(wanted[place]);
            if (wanted[place])
                sources.push_back(input);
        }
        const Kernel::Tensors found = torch::autograd::grad({kernel->byOperators(inputs)}, sources, {gradient},
                                                            /*retain_graph=*/true, /*create_graph=*/true);
        Kernel::Tensors gradients(places);
        for (std::size_t place = 0, next = 0; place < places; ++place) {
            if (wanted[place])
                gradients[place] = found[next++];
        }
        return gradients;
    }
};

struct KernelFunction : torch::autograd::Function<KernelFunction> {
    static constexpr auto kCallKey = "call";

    static at::Tensor forward(AutogradContext* context, at::TensorList operands,
                              const c10::intrusive_ptr<KernelCall>& call)
    {
        Kernel::Tensors kept;
        for (std::size_t index = 0; index < operands.size(); ++index)
            kept.push_back(call->kernel->keeps(call->operands[index].place) ? operands[index] : at::Tensor());
        context->save_for_backward(kept);
        context->saved_data[kCallKey] = at::IValue::make_capsule(call);
        return call->kernel->forward(call->inPlaces(operands));
    }

    static Kernel::Tensors backward(AutogradContext* context, const Kernel::Tensors& outputGradients)
    {
        const FullPrecision asGiven;
        const auto call = c10::static_intrusive_pointer_cast<KernelCall>(context->saved_data[kCallKey].toCapsule());
        Kernel::Places wanted;
        for (std::size_t index = 0; index < call->operands.size(); ++index)
            wanted[call->operands[index].place] = context->needs_input_grad(index);
        const Kernel::Tensors inputs = call->inPlaces(context->get_saved_variables());
        const Kernel::Tensors placed = at::GradMode::is_enabled()
                                           ? call->differentiableBackward(inputs, outputGradients[0], wanted)
                                           : call->kernel->backward(inputs, outputGradients[0], wanted);
        Kernel::Tensors gradients;
        for (const KernelCall::Operand& operand : call->operands)
            gradients.push_back(wanted[operand.place] ? placed[operand.place] : at::Tensor());
        gradients.emplace_back(); // For the call.
        return gradients;
    }
};

} // namespace

at::Tensor runKernel(std::unique_ptr<Kernel> kernel, const Kernel::Tensors& inputs)
{
    const FullPrecision asGiven;
    const auto needsGradient = [](const at::Tensor& input) { return input.defined() && input.requires_grad(); };
    if (!at::GradMode::is_enabled() || std::ranges::none_of(inputs, needsGradient)) {
        const at::NoGradGuard noGrad;
        return kernel->forward(inputs);
    }

    const auto call = c10::make_intrusive<KernelCall>();
    call->kernel = std::move(kernel);
    call->places = inputs.size();
    Kernel::Tensors operands;
    for (std::size_t place = 0; place < inputs.size(); ++place) {
        if (!inputs[place].defined())
            continue;
        operands.push_back(inputs[place]);
        call->operands.push_back({place, inputs[place].sizes().vec(), inputs[place].options()});
    }
    return KernelFunction::apply(at::TensorList(operands), call);
}

} // namespace stoker::nn
