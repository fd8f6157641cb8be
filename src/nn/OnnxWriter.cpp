#include "nn/OnnxWriter.h"

#include <ATen/ops/full.h>

namespace stoker::nn {

OnnxWriter::OnnxWriter(const torch::nn::Module& network)
{
    for (const auto& named : {network.named_parameters(), network.named_buffers()}) {
        for (const auto& item : named)
            m_keys.emplace(item.value().unsafeGetTensorImpl(), item.key());
    }
}

std::string OnnxWriter::tensor(const at::Tensor& values)
{
    const bool isWhole = values.scalar_type() == at::kLong;
    const at::Tensor plain = values.detach().to(at::kCPU, isWhole ? at::kLong : at::kFloat).contiguous();
    const auto key = m_keys.find(values.unsafeGetTensorImpl());
    return constant(
        {isWhole ? formats::ElementType::Int64 : formats::ElementType::Float32,
         {plain.sizes().begin(), plain.sizes().end()},
         QByteArray(static_cast<const char*>(plain.const_data_ptr()), static_cast<qsizetype>(plain.nbytes()))},
        key == m_keys.end() ? std::string() : key->second);
}

std::string OnnxWriter::number(double value)
{
    return tensor(at::full({}, value));
}

} // namespace stoker::nn
