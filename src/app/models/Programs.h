#pragma once

#include "core/Error.h"
#include "engine/Model.h"

// The TorchScript file of a run's own network. It lies beside the checkpoints and never in one, so that no file of
// weights can bring code along.
namespace stoker::app {

/// For a run's environment: which program the model's own network is, if it has one.
[[nodiscard]] Settings identifyProgram(engine::Model& model);

/// Writes the program of the model's own network, if it has one.
void keepProgram(engine::Model& model, const QString& path);

/// The refusal to run it unasked.
[[nodiscard]] Error untrustedProgram(const QString& run);

/// The first of `places` that holds the program which `environment` names. Throws Error if none does.
[[nodiscard]] QString findProgram(const QStringList& places, const Settings& environment);

} // namespace stoker::app
