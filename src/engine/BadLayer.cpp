#include "engine/BadLayer.h"

#include "nn/kernels/KernelChoice.h"

#include <QScopeGuard>

#include <ATen/ATen.h>
#include <ATen/record_function.h>

namespace stoker::engine {
namespace {

struct LayerSearch {
    std::map<const c10::TensorImpl*, QString> layers;
    QString lastLayer = {};
    int depth = 0; ///< Operators call others, whose results may be uninitialised memory.
    std::optional<BadLayer> found = {};
};

thread_local LayerSearch* layerSearch = nullptr;

std::unique_ptr<at::ObserverContext> enterOperator(const at::RecordFunction& call)
{
    if (!layerSearch || layerSearch->depth++ > 0)
        return nullptr;
    for (const c10::IValue& input : call.inputs()) {
        const auto layer = layerSearch->layers.find(input.isTensor() ? input.unsafeToTensorImpl() : nullptr);
        if (layer != layerSearch->layers.end())
            layerSearch->lastLayer = layer->second;
    }
    return nullptr;
}

void leaveOperator(const at::RecordFunction& call, at::ObserverContext* /*context*/)
{
    if (!layerSearch || --layerSearch->depth > 0 || layerSearch->found)
        return;
    const QString operation = QString(call.name()).section("::", -1);
    const at::DisableRecordFunctionGuard unobserved;
    for (const c10::IValue& output : call.outputs()) {
        if (!operation.contains("empty") && output.isTensor() && output.toTensor().defined()
            && !output.toTensor().detach().isfinite().all().item<bool>())
            layerSearch->found = {operation, layerSearch->lastLayer};
    }
}

} // namespace

std::optional<BadLayer> findBadLayer(const nn::NamedTensors& weights, const std::function<void()>& forward)
{
    const nn::KernelScope observable(nn::kPlainOperators);
    LayerSearch search;
    for (const auto& [name, tensor] : weights)
        search.layers[tensor.unsafeGetTensorImpl()] = QString::fromStdString(name).section(u'.', 1, -2);
    layerSearch = &search;
    const at::CallbackHandle observer =
        at::addThreadLocalCallback(at::RecordFunctionCallback(enterOperator, leaveOperator)
                                       .needsInputs(true)
                                       .needsOutputs(true)
                                       .scopes({at::RecordScope::FUNCTION}));
    const auto leave = qScopeGuard([observer] {
        at::removeCallback(observer);
        layerSearch = nullptr;
    });
    forward();
    return search.found;
}

} // namespace stoker::engine
