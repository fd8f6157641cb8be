#pragma once

#include "engine/Model.h"
#include "formats/TensorFile.h"
#include "nn/Optimizer.h"

// A run's state is a register of tensors by name, and a checkpoint is that register written out:
//   model.<network>.<key>      parameters and buffers
//   optimizer.<network>.<key>  the moments and the count of updates
//   average.<network>.<key>    the moving average of the product network, if one is kept
//   rollback.<any of those>    the same at the best step, if the schedule has stages
namespace stoker::engine {

using nn::NamedTensors;

/// Parameters and buffers, by the keys of a PyTorch state dict.
[[nodiscard]] NamedTensors weightsOf(const Network& network);

[[nodiscard]] std::string weightsPrefix(const Network& network);
[[nodiscard]] std::string averagePrefix(const Network& network);

/// Puts the averaged weights of a checkpoint in the place of the raw ones. Returns whether it has any.
bool takeAverage(formats::StoredTensors& checkpoint);

/// Throws Error, naming the first tensor that holds a NaN or an infinity.
void requireFinite(const NamedTensors& tensors);

/// A copy on the host, which later steps do not change.
[[nodiscard]] formats::StoredTensors store(const NamedTensors& tensors);

/// The tensors whose names start with `prefix`, without it.
[[nodiscard]] formats::StoredTensors below(const std::string& prefix, const formats::StoredTensors& stored);

/// Puts the network's present tensors under the layer `key` in the place of all that `stored` has there.
void keepOwnLayer(const Network& network, const std::string& key, formats::StoredTensors& stored);

/// What keeps `stored` from being loaded into `tensors`, with an example of each kind of difference; empty if it fits.
[[nodiscard]] Message describeMismatch(const NamedTensors& tensors, const formats::StoredTensors& stored);

/// Overwrites `tensors` in place, converting types. Throws Error, naming `source`, and changes nothing unless names and
/// shapes all agree and every value is finite.
void load(const NamedTensors& tensors, const formats::StoredTensors& stored, const QString& source);

} // namespace stoker::engine
