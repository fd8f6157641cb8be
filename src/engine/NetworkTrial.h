#pragma once

#include "engine/OwnNetwork.h"

namespace stoker::engine {

/// Finds out how a network must be run and what is wrong with it, from a few passes on the CPU that leave no trace.
/// Throws Error if it cannot keep the contract.
[[nodiscard]] OwnNetwork tryNetwork(const std::shared_ptr<nn::ScriptNetwork>& network, const NetworkContract& contract);

} // namespace stoker::engine
