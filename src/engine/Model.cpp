#include "engine/Model.h"

#include "core/Error.h"

#include <algorithm>

namespace stoker::engine {

int StepPlan::batchCount() const
{
    return static_cast<int>(std::ranges::count(updates, BatchUse::Fresh, &Update::batch));
}

QByteArray Model::toOnnx(const formats::TensorMetadata& /*metadata*/)
{
    throw Error(Message("This network has no form in ONNX. Export it as .safetensors or .pth."));
}

void makeChannelsLast(torch::nn::Module& network)
{
    const at::NoGradGuard noGrad;
    for (const at::Tensor& parameter : network.parameters()) {
        if (parameter.dim() == 4)
            parameter.set_data(parameter.contiguous(at::MemoryFormat::ChannelsLast));
    }
}

void place(Model& model, at::Device device)
{
    const at::NoGradGuard noGrad;
    for (const Network& network : model.networks()) {
        network.module->to(device, /*non_blocking=*/false);
        if (network.role == NetworkRole::Fixed)
            network.module->eval();
        makeChannelsLast(*network.module);
    }
}

InferenceScope::InferenceScope(Model* model)
{
    for (const Network& network : model ? model->networks() : std::vector<Network>()) {
        for (const auto& module : network.module->modules())
            m_modes.emplace_back(module, module->is_training());
        network.module->eval();
    }
}

InferenceScope::~InferenceScope()
{
    // Parents come first, since train() also sets their children.
    for (const auto& [module, wasTraining] : m_modes)
        module->train(wasTraining);
}

} // namespace stoker::engine
