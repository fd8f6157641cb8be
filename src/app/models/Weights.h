#pragma once

#include "engine/Task.h"
#include "formats/TensorFile.h"
#include "workspace/Workspace.h"

namespace stoker::app {

/// The weights in a checkpoint or in a weights file.
struct StoredWeights {
    QString path = {};
    QString task = {};     ///< Empty if the file is not Stoker's and so does not say.
    Settings model = {};   ///< The settings under "model.", likewise.
    bool wholeRun = false; ///< The tensors have a checkpoint's names, and not one network's.
    formats::StoredTensors tensors = {};
    Findings findings = {}; ///< Damaged checkpoints that were passed over.
};

/// `reference` is anything that Workspace::findCheckpoint() takes. A checkpoint is verified.
[[nodiscard]] StoredWeights readWeights(const workspace::Workspace& workspace, const QString& reference);

/// Loads the product network, and of a checkpoint each other network that it has too. `settings` are the model's own.
/// Throws Error, saying what differs, unless they fit.
void loadWeights(engine::Model& model, const Settings& settings, const StoredWeights& weights);

/// Writes the product network, with what is needed to build it again. Equal weights give equal bytes.
void writeWeights(const QString& path, engine::Model& model, const QString& task, const Settings& settings);

} // namespace stoker::app
