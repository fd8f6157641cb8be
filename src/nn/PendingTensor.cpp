#include "nn/PendingTensor.h"

#include <utility>

namespace stoker::nn {

void PendingTensor::normalise(Normalisation normalisation)
{
    catchUp();
    m_pending.normalisation = std::move(normalisation);
}

void PendingTensor::add(at::Tensor addend)
{
    if (m_pending.addend.defined() || m_pending.activation)
        catchUp();
    m_pending.addend = std::move(addend);
}

void PendingTensor::activate(Activation activation)
{
    if (m_pending.activation)
        catchUp();
    m_pending.activation = std::move(activation);
}

const at::Tensor& PendingTensor::tensor()
{
    catchUp();
    return m_tensor;
}

void PendingTensor::catchUp()
{
    if (m_pending.normalisation || m_pending.addend.defined() || m_pending.activation)
        m_tensor = applySteps(m_tensor, std::exchange(m_pending, {}));
}

} // namespace stoker::nn
