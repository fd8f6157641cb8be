#include "nn/script/ScriptNetwork.h"

#include "core/Error.h"
#include "nn/GeneratorLease.h"
#include "nn/script/ScriptCode.h"
#include "nn/script/ScriptSlots.h"

#include <ATen/ATen.h>

#include <sstream>

namespace stoker::nn {
namespace {

/// The module that a dotted key leads to, which is made if need be.
torch::nn::Module& holderOf(torch::nn::Module& root, const std::string& key)
{
    const std::size_t dot = key.find('.');
    if (dot == std::string::npos)
        return root;
    const std::string name = key.substr(0, dot);
    if (!root.named_children().contains(name))
        root.register_module(name, std::make_shared<torch::nn::Module>());
    return holderOf(*root.named_children()[name], key.substr(dot + 1));
}

at::Tensor firstTensorIn(const c10::IValue& result)
{
    if (result.isTensor())
        return result.toTensor();
    if (result.isTuple() && !result.toTupleRef().elements().empty())
        return firstTensorIn(result.toTupleRef().elements()[0]);
    if (result.isList() && !result.toListRef().empty())
        return firstTensorIn(result.toListRef().front());
    if (!result.isGenericDict() || result.toGenericDict().empty())
        return {};
    const c10::impl::GenericDict entries = result.toGenericDict();
    for (const auto& entry : entries) {
        if (entry.key() == "out" || entry.key() == "logits")
            return firstTensorIn(entry.value());
    }
    return firstTensorIn(entries.begin()->value());
}

} // namespace

struct ScriptNetwork::Private {
    torch::jit::Module module;
    ScriptCode code;
    std::vector<ScriptSlot> places;
    at::Device device = at::kCPU;
};

ScriptNetwork::ScriptNetwork(QByteArray program, QString path)
    : m_program(std::move(program))
    , m_path(std::move(path))
    , m_private(std::make_unique<Private>())
{
    Private& self = *m_private;
    try {
        const GeneratorLease lease;
        self.module = loadScript(m_program, at::kCPU);
        self.code = ScriptCode::of(self.module);
        self.places = slotsOf(self.module, self.code);
    } catch (const std::exception&) {
        throw Error(Message("Cannot load the network %1: %2. It must be saved by a PyTorch no newer than Stoker's, "
                            "have a forward(), and use no operator of another package, such as torchvision.ops.",
                            m_path, causeOfScriptFailure()));
    }
    for (const ScriptSlot& slot : self.places) {
        if (!slot.isState)
            continue;
        torch::nn::Module& holder = holderOf(*this, slot.key);
        const std::string name = slot.key.substr(slot.key.rfind('.') + 1);
        if (slot.kind == ScriptSlot::Kind::Parameter)
            holder.register_parameter(name, slot.tensor, slot.tensor.requires_grad());
        else
            holder.register_buffer(name, slot.tensor);
    }
}

ScriptNetwork::~ScriptNetwork() = default;

at::Tensor ScriptNetwork::forward(const at::Tensor& input)
{
    std::optional<GeneratorLease> lease;
    if (!is_training() && m_needs.drawsOutsideTraining) {
        lease.emplace();
        seedDefaultGenerators(input.device(), 0);
    }
    at::Tensor output;
    try {
        const AsWritten asWritten;
        const c10::impl::ExcludeDispatchKeyGuard precision(
            m_needs.float32OnCpu ? c10::DispatchKeySet(c10::DispatchKey::AutocastCPU) : c10::DispatchKeySet());
        lend(is_training(), m_needs.plainOrder);
        const at::Tensor given = m_needs.greyInput ? input.mean(1, /*keepdim=*/true) : input;
        output = firstTensorIn(m_private->module.forward({m_needs.plainOrder ? given.contiguous() : given}));
    } catch (const std::exception&) {
        throw Error(Message("The network %1 failed on an input of shape %2: %3.", m_path,
                            QString::fromStdString(c10::str(input.sizes())), causeOfScriptFailure()));
    }
    if (!output.defined())
        throw Error(Message("The forward() of %1 returns no tensor.", m_path));
    if (is_training())
        takeBack();
    constexpr double kLeastProbability = 1e-6;
    if (m_needs.ending == Ending::Sigmoid)
        return output.to(at::kFloat).logit(kLeastProbability);
    return m_needs.ending == Ending::Softmax ? (output.to(at::kFloat) + kLeastProbability).log() : output;
}

bool ScriptNetwork::isCapturable() const
{
    return !m_needs.hostReads
           && std::ranges::count(m_private->places, ScriptSlot::Kind::Number, &ScriptSlot::kind) == 0;
}

void ScriptNetwork::to(at::Device device, bool nonBlocking)
{
    Layer::to(device, nonBlocking);
    bind(device);
}

ScriptHabits ScriptNetwork::habits() const
{
    // Where some code does ask, a fixed mode is its author's wish.
    const ScriptCode& code = m_private->code;
    return code.followsMode ? ScriptHabits() : ScriptHabits{code.alwaysTraining, code.neverTraining};
}

NamedTensors ScriptNetwork::stateDict() const
{
    NamedTensors tensors;
    for (const ScriptSlot& slot : m_private->places) {
        if (slot.isInStateDict())
            tensors.emplace(slot.key, slot.tensor);
    }
    return tensors;
}

QStringList ScriptNetwork::attributes() const
{
    QStringList keys;
    for (const ScriptSlot& slot : m_private->places) {
        if (slot.isState && !slot.isInStateDict())
            keys << QString::fromStdString(slot.key);
    }
    return keys;
}

QByteArray ScriptNetwork::save(const std::map<std::string, QByteArray>& notes)
{
    for (const ScriptSlot& slot : m_private->places) {
        if (slot.isState && slot.kind == ScriptSlot::Kind::Parameter)
            slot.tensor.set_data(slot.tensor.contiguous());
    }
    lend(/*isTraining=*/false, /*inPlainOrder=*/false);
    torch::jit::ExtraFilesMap files;
    for (const auto& [name, content] : notes)
        files[name] = content.toStdString();
    std::ostringstream file;
    m_private->module.save(file, files);
    return QByteArray::fromStdString(file.str());
}

/// The tensors in its code and its lists reach another device only by loading it there.
void ScriptNetwork::bind(at::Device device)
{
    Private& self = *m_private;
    if (std::exchange(self.device, device) == device)
        return;
    self.module = loadScript(m_program, device);
    std::vector<ScriptSlot> places = slotsOf(self.module, self.code);
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (const at::Tensor& kept = self.places.at(index).tensor; kept.defined() && kept.device() == device)
            places[index].tensor = kept;
    }
    self.places = std::move(places);
}

void ScriptNetwork::lend(bool isTraining, bool inPlainOrder)
{
    for (const ScriptSlot& slot : m_private->places)
        slot.lend(isTraining, inPlainOrder);
}

void ScriptNetwork::takeBack()
{
    const at::NoGradGuard noGrad;
    for (const ScriptSlot& slot : m_private->places) {
        if (!slot.takeBack() && !m_forgotten.contains(QString::fromStdString(slot.key)))
            m_forgotten << QString::fromStdString(slot.key);
    }
}

} // namespace stoker::nn
