#pragma once

#include "nn/script/ScriptCode.h"

namespace stoker::nn {

/// A place in a TorchScript module that matters to training, and the value that it is to have at the start of a pass.
struct ScriptSlot {
    enum class Kind {
        Mode,
        Parameter,
        Buffer,
        Tensor, ///< A plain attribute, as are the rest.
        Number, ///< One that forward() sets. It is kept as a tensor.
        Other   ///< It may change, and cannot be stored.
    };

    c10::intrusive_ptr<c10::ivalue::Object> owner;
    std::size_t index = 0;
    std::string key = {};
    Kind kind = Kind::Other;
    bool isAssigned = false;
    /// It is not, if it is tied to an earlier one, or is a constant that no checkpoint could hold, such as a mask of
    /// infinities.
    bool isState = false;
    at::Tensor tensor = {};
    c10::IValue original = {}; ///< Of Other.

    [[nodiscard]] bool isInStateDict() const { return kind == Kind::Parameter || kind == Kind::Buffer; }
    void lend(bool isTraining, bool inPlainOrder) const;
    /// Keeps what a pass in training has put there. Returns false if that cannot be kept.
    [[nodiscard]] bool takeBack() const;
};

/// In the same order for every load of one file. Floating-point tensors become float32.
[[nodiscard]] std::vector<ScriptSlot> slotsOf(const torch::jit::Module& module, const ScriptCode& code);

} // namespace stoker::nn
