#pragma once

#include "formats/OnnxGraph.h"

#include <torch/nn/module.h>

namespace stoker::nn {

/// A graph that knows a network's tensors by their keys.
class OnnxWriter : public formats::OnnxGraph {
public:
    explicit OnnxWriter(const torch::nn::Module& network);

    /// A constant, in float32 unless it is of int64.
    std::string tensor(const at::Tensor& values);
    std::string number(double value);

private:
    std::map<const c10::TensorImpl*, std::string> m_keys;
};

} // namespace stoker::nn
