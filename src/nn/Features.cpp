#include "nn/Features.h"

#include <utility>

namespace stoker::nn {

void Features::normalise(Normalisation normalisation)
{
    catchUp();
    m_pending.normalisation = std::move(normalisation);
}

void Features::add(at::Tensor addend)
{
    if (m_pending.addend.defined() || m_pending.activation)
        catchUp();
    m_pending.addend = std::move(addend);
}

void Features::activate(Activation activation)
{
    if (m_pending.activation)
        catchUp();
    m_pending.activation = std::move(activation);
}

const at::Tensor& Features::tensor()
{
    catchUp();
    return m_tensor;
}

void Features::catchUp()
{
    if (m_pending.normalisation || m_pending.addend.defined() || m_pending.activation)
        m_tensor = applySteps(m_tensor, std::exchange(m_pending, {}));
}

} // namespace stoker::nn
