#include "nn/Vgg19.h"

#include <ATen/CPUGeneratorImpl.h>

namespace stoker::nn {

class Vgg19::Features : public torch::nn::Module {
public:
    std::map<int, LayerPointer> convolutions;
};

Vgg19::Vgg19(const std::vector<int64_t>& widths)
    : m_features(register_module("features", std::make_shared<Features>()))
    , m_mean(register_buffer("mean", at::tensor({0.485F, 0.456F, 0.406F}).view({3, 1, 1})))
    , m_deviation(register_buffer("std", at::tensor({0.229F, 0.224F, 0.225F}).view({3, 1, 1})))
{
    const at::Generator generator = at::make_generator<at::CPUGeneratorImpl>(0);
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const ConvShape shape{index == 0 ? 3 : widths[index - 1], widths[index]};
        const int place = kConvolutions.at(index);
        m_features->convolutions[place] = m_features->register_module(
            std::to_string(place), std::make_shared<Conv2d>(shape, Initialisation::kaiming(0), generator));
    }
    for (const at::Tensor& parameter : parameters())
        parameter.requires_grad_(false);
}

std::map<int, at::Tensor> Vgg19::features(const at::Tensor& pictures, const std::set<int>& places)
{
    const std::map<int, LayerPointer>& convolutions = m_features->convolutions;
    std::map<int, at::Tensor> outputs;
    at::Tensor values = (pictures - m_mean) / m_deviation;
    for (int place = 0; outputs.size() < places.size(); ++place) {
        if (convolutions.contains(place))
            values = convolutions.at(place)->forward(values);
        else
            values = convolutions.contains(place - 1) ? at::relu(values) : at::max_pool2d(values, 2);
        if (places.contains(place))
            outputs[place] = values;
    }
    return outputs;
}

} // namespace stoker::nn
