#include "nn/script/ScriptSlots.h"

#include <ATen/ATen.h>

namespace stoker::nn {
namespace {

using SlotKind = ScriptSlot::Kind;

bool canBeStored(const at::Tensor& tensor)
{
    return tensor.layout() == at::kStrided && !tensor.is_quantized() && !tensor.is_complex()
           && tensor.isfinite().all().item<bool>();
}

c10::IValue toNumber(const at::Tensor& tensor)
{
    if (tensor.scalar_type() == at::kBool)
        return tensor.item<bool>();
    return tensor.is_floating_point() ? c10::IValue(tensor.item<double>()) : c10::IValue(tensor.item<int64_t>());
}

/// Tensors count as equal whatever they hold, since comparing them would make a step wait for the device.
bool looksUnchanged(const c10::IValue& now, const c10::IValue& before)
{
    if (now.isList() && before.isList())
        return std::ranges::equal(now.toListRef(), before.toListRef(), looksUnchanged);
    if (now.isGenericDict() && before.isGenericDict())
        return now.toGenericDict().size() == before.toGenericDict().size();
    return now.tagKind() == before.tagKind() && (now.isTensor() || now.isTuple() || now.isObject() || now == before);
}

class SlotSearch {
public:
    explicit SlotSearch(const ScriptCode& code)
        : m_code(code)
    {}

    std::vector<ScriptSlot> found;

    void visit(const c10::intrusive_ptr<c10::ivalue::Object>& object, const std::string& prefix)
    {
        const c10::ClassType& type = *object->type();
        const bool isRepeat = !m_objects.insert(object.get()).second;
        for (std::size_t index = 0; index < type.numAttributes(); ++index) {
            const std::string& name = type.getAttributeName(index);
            const c10::IValue value = object->getSlot(index);
            ScriptSlot slot{
                .owner = object, .index = index, .key = prefix + name, .isAssigned = m_code.assigned.contains(name)};
            if (value.isModule()) {
                visit(value.toObject(), slot.key + '.');
            } else if (value.isTensor() && value.toTensor().defined()) {
                slot.kind = type.is_parameter(index) ? SlotKind::Parameter
                            : type.is_buffer(index)  ? SlotKind::Buffer
                                                     : SlotKind::Tensor;
                addTensor(std::move(slot), value.toTensor());
            } else if (!isRepeat) {
                addOther(std::move(slot), value, name == "training");
            }
        }
    }

private:
    void addTensor(ScriptSlot slot, const at::Tensor& tensor)
    {
        const bool isNew = m_tensors.insert(tensor.unsafeGetTensorImpl()).second;
        slot.tensor = tensor;
        slot.isState = isNew && canBeStored(tensor);
        TORCH_CHECK(slot.isState || !isNew || slot.kind != SlotKind::Parameter, "its parameter ", slot.key,
                    " is not a plain tensor of finite numbers");
        if (slot.isState) {
            const at::ScalarType type = tensor.is_floating_point() ? at::kFloat : tensor.scalar_type();
            tensor.set_data(tensor.detach().to(type).clone(at::MemoryFormat::Contiguous));
            tensor.requires_grad_(tensor.requires_grad() && slot.kind == SlotKind::Parameter);
        }
        found.push_back(std::move(slot));
    }

    void addOther(ScriptSlot slot, const c10::IValue& value, bool isMode)
    {
        if (isMode) {
            slot.kind = SlotKind::Mode;
        } else if (slot.isAssigned
                   && (value.isBool() || value.isInt() || (value.isDouble() && std::isfinite(value.toDouble())))) {
            slot.kind = SlotKind::Number;
            slot.isState = true;
            slot.tensor = at::full({}, value.toScalar(),
                                   value.isBool()  ? at::kBool
                                   : value.isInt() ? at::kLong
                                                   : at::kDouble);
        } else if (slot.isAssigned || value.isList() || value.isGenericDict()) {
            slot.original = value;
        } else {
            return;
        }
        found.push_back(std::move(slot));
    }

    const ScriptCode& m_code;
    std::set<const c10::ivalue::Object*> m_objects;
    std::set<const c10::TensorImpl*> m_tensors;
};

} // namespace

void ScriptSlot::lend(bool isTraining, bool inPlainOrder) const
{
    switch (kind) {
    case Kind::Mode:
        return owner->setSlot(index, isTraining);
    case Kind::Parameter:
        return owner->setSlot(index, inPlainOrder ? tensor.contiguous() : tensor);
    case Kind::Buffer:
    case Kind::Tensor:
        // The backward pass may need the value that takeBack() overwrites.
        return owner->setSlot(index, isTraining && !isAssigned ? tensor : tensor.clone());
    case Kind::Number:
        return owner->setSlot(index, toNumber(tensor));
    case Kind::Other:
        return owner->setSlot(index, original.deepcopy());
    }
}

bool ScriptSlot::takeBack() const
{
    const c10::IValue& value = owner->getSlot(index);
    if (kind == Kind::Other)
        return looksUnchanged(value, original);
    if (!isAssigned || kind == Kind::Mode || kind == Kind::Parameter)
        return true;
    if (kind == Kind::Number && (value.isScalar() || value.isBool()))
        tensor.fill_(value.toScalar());
    else if (isState && value.isTensor() && value.toTensor().sizes() == tensor.sizes())
        tensor.copy_(value.toTensor());
    else
        return false;
    return true;
}

std::vector<ScriptSlot> slotsOf(const torch::jit::Module& module, const ScriptCode& code)
{
    SlotSearch search(code);
    search.visit(module._ivalue(), {});
    return std::move(search.found);
}

} // namespace stoker::nn
