#include "engine/Model.h"

#include <algorithm>

namespace stoker::engine {

int StepPlan::batchCount() const
{
    return static_cast<int>(std::ranges::count(updates, BatchUse::Fresh, &Update::batch));
}

void place(Model& model, at::Device device)
{
    const at::NoGradGuard noGrad;
    for (const Network& network : model.networks()) {
        network.module->to(device);
        for (const at::Tensor& parameter : network.module->parameters()) {
            if (parameter.dim() == 4)
                parameter.set_data(parameter.contiguous(at::MemoryFormat::ChannelsLast));
        }
    }
}

InferenceScope::InferenceScope(Model* model)
{
    for (const Network& network : model ? model->networks() : std::vector<Network>()) {
        if (network.module->is_training())
            m_wereTraining.push_back(network.module);
        network.module->eval();
    }
}

InferenceScope::~InferenceScope()
{
    for (const auto& module : m_wereTraining)
        module->train();
}

} // namespace stoker::engine
