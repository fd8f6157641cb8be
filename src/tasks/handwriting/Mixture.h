#pragma once

#include "core/Random.h"
#include "tasks/handwriting/PenLine.h"

#include <ATen/core/Tensor.h>

#include <span>

// A raw mixture of n components has n weights, then n each of log sigma x, log sigma y, the correlation before its
// tanh, mean x and mean y, and last the logit of a lift.
namespace stoker::handwriting {

/// The negative log-likelihood of each move under its raw mixture, in nats. It is found in log space, so it stays
/// finite and keeps its gradient however unlikely a move is.
[[nodiscard]] at::Tensor surpriseAt(const at::Tensor& moves, const at::Tensor& mixtures);

/// A `bias` above 0 favours what is likely.
[[nodiscard]] Move drawMove(std::span<const float> mixture, double bias, Random& random);

} // namespace stoker::handwriting
