#include "tasks/fluids/ContinuousConv.h"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/custom_function.h>

namespace stoker::fluids {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Calls `use(first, spread)` for each block with a neighbour. `spread` is [its queries, cells × channels].
template <typename Use>
void spreadOverCells(const Stencil& stencil, const at::Tensor& values, Use use)
{
    const at::Tensor table = values.detach().contiguous();
    for (int64_t first = 0; const Stencil::Block& block : stencil.blocks) {
        const int64_t queries = block.starts.size(0) / kFilterCells;
        if (block.sources.numel() > 0) {
            const at::Tensor sums =
                std::get<0>(at::embedding_bag(table, block.sources, block.starts, /*scale_grad_by_freq=*/false,
                                              /*mode=*/0, /*sparse=*/false, block.weights.to(table.scalar_type()),
                                              /*include_last_offset=*/true));
            use(first, sums.view({queries, -1}));
        }
        first += queries;
    }
}

struct KeptStencil : torch::CustomClassHolder {
    explicit KeptStencil(Stencil kept)
        : stencil(std::move(kept))
    {}
    Stencil stencil;
};

struct Convolution : torch::autograd::Function<Convolution> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& features, const at::Tensor& kernel,
                              const Stencil* stencil)
    {
        context->save_for_backward({features, kernel});
        context->saved_data["stencil"] = at::IValue::make_capsule(c10::make_intrusive<KeptStencil>(*stencil));
        at::Tensor result = kernel.new_zeros({stencil->neighbours.size(0), kernel.size(2)});
        spreadOverCells(*stencil, features, [&](int64_t first, const at::Tensor& spread) {
            result.narrow(0, first, spread.size(0)).addmm_(spread, kernel.flatten(0, 1));
        });
        return result;
    }

    static variable_list backward(AutogradContext* context, const variable_list& byResult)
    {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& features = saved[0];
        const at::Tensor& kernel = saved[1];
        const auto kept = c10::static_intrusive_pointer_cast<KeptStencil>(context->saved_data["stencil"].toCapsule());
        if (!context->needs_input_grad(0)) {
            const at::Tensor byKernel = kernel.new_zeros(kernel.sizes());
            spreadOverCells(kept->stencil, features, [&](int64_t first, const at::Tensor& spread) {
                byKernel.flatten(0, 1).addmm_(spread.t(), byResult[0].narrow(0, first, spread.size(0)));
            });
            return {{}, byKernel, {}};
        }
        // Two neighbours see each other in mirrored cells. So the gradient, spread by the same stencil, gives both
        // results, and nothing has to be added from several threads.
        const at::Tensor mirrored = kernel.flip(0).transpose(1, 2).contiguous();
        const at::Tensor byMirrored = at::zeros_like(mirrored);
        const at::Tensor byFeatures = features.new_zeros(features.sizes());
        spreadOverCells(kept->stencil, byResult[0], [&](int64_t first, const at::Tensor& spread) {
            byFeatures.narrow(0, first, spread.size(0)).addmm_(spread, mirrored.flatten(0, 1));
            byMirrored.flatten(0, 1).addmm_(spread.t(), features.narrow(0, first, spread.size(0)));
        });
        return {byFeatures, byMirrored.transpose(1, 2).flip(0), {}};
    }
};

} // namespace

at::Tensor convolve(const Stencil& stencil, const at::Tensor& features, const at::Tensor& kernel)
{
    TORCH_CHECK(stencil.isMutual || !features.requires_grad(),
                "only a mutual stencil passes a gradient to its features");
    return Convolution::apply(features, kernel.flatten(0, 2), &stencil);
}

ContinuousConv::ContinuousConv(int64_t inputs, int64_t outputs, const at::Generator& generator)
    : m_kernel(register_parameter(
        "kernel", at::empty({kFilterSide, kFilterSide, kFilterSide, inputs, outputs}).uniform_(-0.05, 0.05, generator)))
    , m_bias(register_parameter("bias", at::zeros({outputs})))
{
    register_buffer("offset", at::zeros({3})); // It has no effect, but Open3D's layer wants it in a state dict.
}

at::Tensor ContinuousConv::forward(const Stencil& stencil, const at::Tensor& features) const
{
    return convolve(stencil, features, m_kernel) + m_bias;
}

} // namespace stoker::fluids
