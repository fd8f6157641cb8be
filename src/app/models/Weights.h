#pragma once

#include "app/Models.h"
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
    bool averaged = false; ///< The product network's are a moving average.
    formats::StoredTensors tensors = {};
    Findings findings = {}; ///< Damaged checkpoints that were passed over.
};

/// `reference` is anything that Workspace::findCheckpoint() takes. A checkpoint is verified.
[[nodiscard]] StoredWeights readWeights(const workspace::Workspace& workspace, const QString& reference,
                                        WeightChoice choice = WeightChoice::AsScored);

/// Loads the product network, and of a checkpoint each other network that it has too. `settings` are the model's own.
/// Throws Error, saying what differs, unless they fit.
void loadWeights(engine::Model& model, const Settings& settings, const StoredWeights& weights);

/// Writes the product network, with what is needed to build it again. Equal weights give equal bytes.
void writeWeights(const QString& path, engine::Model& model, const QString& task, const Settings& settings,
                  bool averaged);

/// "SRResNet ×4", or "SRResNet ×4, averaged weights".
[[nodiscard]] QString describeWeights(const QString& model, bool averaged);
void markAsAveraged(Preview& preview);

} // namespace stoker::app
