#pragma once

#include "nn/kernels/Pointwise.h"

namespace stoker::nn {

/// A tensor on its way through layers. It puts off normalising, adding and activating until its values are needed, so
/// that neighbouring layers share one pass over memory without knowing of each other.
class PendingTensor {
public:
    explicit PendingTensor(at::Tensor tensor)
        : m_tensor(std::move(tensor))
    {}

    void normalise(Normalisation normalisation);
    void add(at::Tensor addend);
    void activate(Activation activation);

    /// Takes the steps that were put off.
    [[nodiscard]] const at::Tensor& tensor();

private:
    void catchUp();

    at::Tensor m_tensor;
    PointwiseSteps m_pending;
};

} // namespace stoker::nn
