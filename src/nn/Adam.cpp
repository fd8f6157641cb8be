#include "nn/Adam.h"

#include "nn/FlatBuffer.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

namespace stoker::nn {

Adam::Adam(const NamedTensors& parameters, const AdamOptions& options)
    : m_options(options)
{
    for (const auto& [name, parameter] : parameters) {
        m_names.push_back(name);
        m_parameters.push_back(parameter);
        m_firstMoments.push_back(at::zeros_like(parameter));
        m_secondMoments.push_back(at::zeros_like(parameter));
    }
    FlatBuffer gradients = flatBufferLike(m_parameters);
    m_gradient = gradients.whole;
    m_gradients = std::move(gradients.parts);
    m_steps = at::zeros({}, m_gradient.options());
}

NamedTensors Adam::state() const
{
    NamedTensors tensors{{"steps", m_steps}};
    for (std::size_t index = 0; index < m_names.size(); ++index) {
        tensors.emplace("exp_avg." + m_names[index], m_firstMoments[index]);
        tensors.emplace("exp_avg_sq." + m_names[index], m_secondMoments[index]);
    }
    return tensors;
}

at::Tensor Adam::step(const std::vector<at::Tensor>& gradients, const at::Tensor& loss, const at::Tensor& rate)
{
    const at::NoGradGuard noGrad;
    std::vector<at::Tensor> sources;
    for (std::size_t index = 0; index < gradients.size(); ++index)
        sources.push_back(gradients[index].defined() ? gradients[index] : at::zeros_like(m_gradients[index]));
    at::_foreach_copy_(m_gradients, sources);

    // The square also catches a finite gradient that would make the second moment infinite.
    const at::Tensor applied = (m_gradient.square().sum() + loss).isfinite().to(at::kFloat);
    at::Tensor skipped = 1 - applied;
    if (m_options.clipValue > 0)
        m_gradient.clamp_(-m_options.clipValue, m_options.clipValue);
    if (m_options.clipNorm > 0)
        m_gradient.div_((m_gradient.square().sum().sqrt() / m_options.clipNorm).clamp_min(1));
    m_steps.add_(applied);
    at::_fused_adam_(m_parameters, m_gradients, m_firstMoments, m_secondMoments, {},
                     std::vector(m_parameters.size(), m_steps), rate, m_options.beta1, m_options.beta2,
                     /*weight_decay=*/0, m_options.epsilon, /*amsgrad=*/false, /*maximize=*/false,
                     /*grad_scale=*/{}, /*found_inf=*/skipped);
    return skipped;
}

} // namespace stoker::nn
