#include "nn/OperatorLog.h"

#include <ATen/core/Tensor.h>
#include <ATen/core/ivalue.h>

namespace stoker::nn {
namespace {

thread_local std::map<QString, int>* operatorCounts = nullptr;
/// On the CPU, a fused optimiser reads its rate and its step count; its CUDA kernel does not.
thread_local int fusedDepth = 0;

bool isFused(const at::RecordFunction& call)
{
    return std::string_view(call.name()).starts_with("aten::_fused_");
}

constexpr auto kStrideOverOnePixel = "stride over one pixel";

bool stridesOverOnePixel(const at::RecordFunction& call)
{
    constexpr std::size_t kStride = 3;
    if (std::string_view(call.name()) != "aten::_convolution")
        return false;
    // TorchScript shows its whole stack.
    const auto arguments =
        call.inputs().slice(call.inputs().size() - call.operator_schema().value().arguments().size());
    return arguments[0].toTensor().size(-1) == 1 && arguments[kStride].toIntVector().back() > 1;
}

std::unique_ptr<at::ObserverContext> countOperator(const at::RecordFunction& call)
{
    fusedDepth += isFused(call) ? 1 : 0;
    if (operatorCounts && fusedDepth == 0)
        ++(*operatorCounts)[QString(call.name()).section("::", -1)];
    if (operatorCounts && stridesOverOnePixel(call))
        ++(*operatorCounts)[kStrideOverOnePixel];
    return nullptr;
}

void endOperator(const at::RecordFunction& call, at::ObserverContext* /*context*/)
{
    fusedDepth -= isFused(call) ? 1 : 0;
}

} // namespace

OperatorLog::OperatorLog()
    : m_handle(at::addThreadLocalCallback(
        at::RecordFunctionCallback(countOperator, endOperator).needsInputs(true).scopes({at::RecordScope::FUNCTION})))
{
    operatorCounts = &m_counts;
}

OperatorLog::~OperatorLog()
{
    at::removeCallback(m_handle);
    operatorCounts = nullptr;
}

int OperatorLog::hostReads() const
{
    static const QStringList reading{"_local_scalar_dense", "nonzero", "equal", "masked_select", "_unique2"};
    int count = 0;
    for (const auto& [name, calls] : m_counts)
        count += reading.contains(name) ? calls : 0;
    return count;
}

bool OperatorLog::failsInBFloat16OnCpu() const
{
    return m_counts.contains(kStrideOverOnePixel);
}

QStringList OperatorLog::unrepeatableOnGpu() const
{
    static const QStringList unrepeatable{
        "_adaptive_avg_pool2d_backward", "_adaptive_avg_pool3d_backward",    "adaptive_max_pool2d_backward",
        "avg_pool3d_backward",           "fractional_max_pool2d_backward",   "grid_sampler_2d_backward",
        "grid_sampler_3d_backward",      "max_pool3d_with_indices_backward", "reflection_pad1d_backward",
        "reflection_pad2d_backward",     "reflection_pad3d_backward",        "scaled_dot_product_attention",
        "upsample_bicubic2d_backward",   "upsample_bilinear2d_backward",     "upsample_linear1d_backward",
        "upsample_trilinear3d_backward"};
    QStringList names;
    for (const auto& [name, calls] : m_counts) {
        if (unrepeatable.contains(name))
            names << name;
    }
    return names;
}

} // namespace stoker::nn
