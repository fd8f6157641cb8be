#pragma once

#include <QByteArray>

#include <torch/csrc/jit/api/module.h>

#include <set>

namespace stoker::nn {

/// What the code of a TorchScript module's forward() shows without being run.
struct ScriptCode {
    std::set<std::string> assigned = {}; ///< The names of the attributes that it sets.
    bool followsMode = false;            ///< It asks whether it is training, which traced code never does.
    // Batch normalisation and dropout whose mode is written into the code.
    int alwaysTraining = 0;
    int neverTraining = 0;

    [[nodiscard]] static ScriptCode of(const torch::jit::Module& module);
};

/// While it lives, this thread runs TorchScript as it is written. The optimiser would change the arithmetic after a few
/// calls, and so give a resumed run other bits.
class AsWritten {
public:
    AsWritten();
    ~AsWritten();
    Q_DISABLE_COPY_MOVE(AsWritten)

private:
    bool m_wasOptimising;
};

/// This may run its code.
[[nodiscard]] torch::jit::Module loadScript(const QByteArray& bytes, at::Device device);

/// The cause in the exception being handled, without TorchScript's tracebacks. A lack of memory is thrown on as such.
[[nodiscard]] QString causeOfScriptFailure();

} // namespace stoker::nn
