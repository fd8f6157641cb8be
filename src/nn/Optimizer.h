#pragma once

#include "nn/FlatBuffer.h"

#include <ATen/core/Tensor.h>

#include <map>
#include <string>
#include <vector>

namespace stoker::nn {

using NamedTensors = std::map<std::string, at::Tensor>;

enum class OptimizerKind {
    Adam,
    AdamW, ///< Its weight decay shrinks the weights directly, and is no part of the gradient.
    Sgd,
    RmsProp ///< TensorFlow's: the mean square starts at 1, and epsilon is added under the root.
};

struct OptimizerOptions {
    OptimizerKind kind = OptimizerKind::Adam;
    double beta1 = 0.9;
    double beta2 = 0.999;
    double epsilon = 1e-8;
    double clipValue = 0;     ///< The most that an element of the gradient may be, either way; 0 for no limit.
    double clipEachNorm = 0;  ///< The most that each tensor's gradient may be long after that; 0 for no limit.
    double clipNorm = 0;      ///< The most that the whole gradient's length may be after that; 0 for no limit.
    double weightDecay = 0;   ///< Spares what has one dimension: biases, slopes and the scales of normalisation.
    double momentum = 0.9;    ///< Of SGD and RMSProp.
    double squareDecay = 0.9; ///< RMSProp's.
    bool isNesterov = false;
};

/// An update in a few kernels. All that varies between steps is a tensor on the parameters' device, so a step never
/// waits for the host and can be captured in a CUDA graph.
class Optimizer {
public:
    Optimizer(const NamedTensors& parameters, const OptimizerOptions& options);

    [[nodiscard]] const std::vector<at::Tensor>& parameters() const { return m_parameters; }
    /// All gradients of the last step, in one buffer.
    [[nodiscard]] const at::Tensor& gradient() const { return m_gradient; }
    /// How many steps were applied, as a float scalar.
    [[nodiscard]] const at::Tensor& updates() const { return m_steps; }
    /// The moments and the step count, to be read or overwritten in place.
    [[nodiscard]] const NamedTensors& state() const { return m_state; }

    /// `gradients` follows parameters(); an undefined one counts as zero. If `loss` or the gradient's squared length is
    /// not finite, nothing changes. Returns a float scalar: 1 if the update was skipped so, else 0.
    at::Tensor step(const std::vector<at::Tensor>& gradients, const at::Tensor& loss, const at::Tensor& rate);

private:
    /// The parameters that share a weight decay.
    struct Group {
        std::vector<at::Tensor> parameters = {};
        std::vector<at::Tensor> gradients = {};
        std::vector<at::Tensor> firstMoments = {};
        std::vector<at::Tensor> secondMoments = {};
    };

    void update(const Group& group, double weightDecay, const at::Tensor& rate, const at::Tensor& skipped);

    void updateByRmsProp(const at::Tensor& rate, const at::Tensor& applied);

    OptimizerOptions m_options;
    std::vector<at::Tensor> m_parameters;
    std::vector<at::Tensor> m_gradients; ///< Views of m_gradient, laid out like their parameters.
    std::map<double, Group> m_groups;    ///< By weight decay.
    NamedTensors m_state;
    at::Tensor m_gradient;
    at::Tensor m_owners; ///< For each element of m_gradient, the place of its parameter.
    at::Tensor m_steps;
    // RMSProp's, laid out like m_gradient.
    FlatBuffer m_meanSquares;
    FlatBuffer m_velocities;
    FlatBuffer m_changes;
};

} // namespace stoker::nn
