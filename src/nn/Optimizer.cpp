#include "nn/Optimizer.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

namespace stoker::nn {

Optimizer::Optimizer(const NamedTensors& parameters, const OptimizerOptions& options)
    : m_options(options)
{
    for (const auto& [name, parameter] : parameters)
        m_parameters.push_back(parameter);
    FlatBuffer gradients = flatBufferLike(m_parameters);
    m_gradient = gradients.whole;
    m_gradients = std::move(gradients.parts);
    if (options.clipEachNorm > 0) {
        m_owners = at::zeros_like(m_gradient, at::kInt);
        for (int64_t index = 0; const at::Tensor& part : m_gradients)
            m_owners.narrow(0, part.storage_offset(), part.numel()).fill_(index++);
    }
    m_steps = m_state["steps"] = at::zeros({}, m_gradient.options());

    if (options.kind == OptimizerKind::RmsProp) {
        for (FlatBuffer* buffer : {&m_meanSquares, &m_velocities, &m_changes})
            *buffer = flatBufferLike(m_parameters);
        m_meanSquares.whole.fill_(1);
        for (std::size_t index = 0; const auto& [name, parameter] : parameters) {
            m_state["square_avg." + name] = m_meanSquares.parts[index];
            m_state["momentum_buffer." + name] = m_velocities.parts[index++];
        }
        return;
    }
    for (std::size_t index = 0; const auto& [name, parameter] : parameters) {
        Group& group = m_groups[parameter.dim() > 1 ? options.weightDecay : 0];
        group.parameters.push_back(parameter);
        group.gradients.push_back(m_gradients[index++]);
        if (options.kind != OptimizerKind::Sgd) {
            group.firstMoments.push_back(m_state["exp_avg." + name] = at::zeros_like(parameter));
            group.secondMoments.push_back(m_state["exp_avg_sq." + name] = at::zeros_like(parameter));
        } else if (options.momentum > 0) {
            group.firstMoments.push_back(m_state["momentum_buffer." + name] = at::zeros_like(parameter));
        }
    }
}

at::Tensor Optimizer::step(const std::vector<at::Tensor>& gradients, const at::Tensor& loss, const at::Tensor& rate)
{
    const at::NoGradGuard noGrad;
    std::vector<at::Tensor> sources;
    for (std::size_t index = 0; index < gradients.size(); ++index)
        sources.push_back(gradients[index].defined() ? gradients[index] : at::zeros_like(m_gradients[index]));
    at::_foreach_copy_(m_gradients, sources);

    // The square also catches a finite gradient that would make the second moment infinite.
    const at::Tensor applied = (m_gradient.dot(m_gradient) + loss).isfinite().to(at::kFloat);
    at::Tensor skipped = 1 - applied;
    if (m_options.clipValue > 0)
        m_gradient.clamp_(-m_options.clipValue, m_options.clipValue);
    if (m_options.clipEachNorm > 0)
        m_gradient.div_((at::stack(at::_foreach_norm(m_gradients)) / m_options.clipEachNorm)
                            .clamp_min(1)
                            .index_select(0, m_owners));
    if (m_options.clipNorm > 0)
        m_gradient.div_((m_gradient.square().sum().sqrt() / m_options.clipNorm).clamp_min(1));
    m_steps.add_(applied);
    if (m_options.kind == OptimizerKind::RmsProp)
        updateByRmsProp(rate, applied);
    for (const auto& [weightDecay, group] : m_groups)
        update(group, weightDecay, rate, skipped);
    return skipped;
}

void Optimizer::updateByRmsProp(const at::Tensor& rate, const at::Tensor& applied)
{
    // Unused weights would otherwise sink into denormal numbers, which are slow.
    constexpr double kLeastMeanSquare = 1e-30;
    const at::Tensor& work = m_changes.whole.copy_(m_gradient).nan_to_num_(0, 0, 0).mul_(applied);
    for (std::size_t index = 0; m_options.weightDecay > 0 && index < m_parameters.size(); ++index) {
        if (m_parameters[index].dim() > 1)
            m_changes.parts[index].addcmul_(m_parameters[index], applied, m_options.weightDecay);
    }
    m_meanSquares.whole.lerp_(work.square(), applied * (1 - m_options.squareDecay)).clamp_min_(kLeastMeanSquare);
    work.mul_(rate).mul_((m_meanSquares.whole + m_options.epsilon).rsqrt_());
    m_velocities.whole.mul_(1 - applied * (1 - m_options.momentum)).add_(work);
    work.copy_(m_velocities.whole).mul_(applied);
    at::_foreach_sub_(m_parameters, m_changes.parts);
}

void Optimizer::update(const Group& group, double weightDecay, const at::Tensor& rate, const at::Tensor& skipped)
{
    if (m_options.kind == OptimizerKind::Sgd) {
        // From buffers of zeros, the first step needs no rule of its own.
        at::_fused_sgd_(group.parameters, group.gradients, group.firstMoments, weightDecay, m_options.momentum, rate,
                        /*dampening=*/0, m_options.isNesterov && m_options.momentum > 0, /*maximize=*/false,
                        /*is_first_step=*/false,
                        /*grad_scale=*/{}, /*found_inf=*/skipped);
        return;
    }
    const auto kernel = m_options.kind == OptimizerKind::AdamW ? at::_ops::_fused_adamw__tensor_lr::call
                                                               : at::_ops::_fused_adam__tensor_lr::call;
    kernel(group.parameters, group.gradients, group.firstMoments, group.secondMoments, {},
           std::vector(group.parameters.size(), m_steps), rate, m_options.beta1, m_options.beta2, weightDecay,
           m_options.epsilon,
           /*amsgrad=*/false, /*maximize=*/false, /*grad_scale=*/{}, /*found_inf=*/skipped);
}

} // namespace stoker::nn
