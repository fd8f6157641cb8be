#pragma once

#include <ATen/core/Tensor.h>

namespace stoker::handwriting {

inline constexpr double kLeastWindowWidth = 0.01;
/// A window's height depends on what the last one read, so without a limit it can grow at every step until it
/// overflows.
inline constexpr double kMostWindowHeight = 30;
inline constexpr double kStepsPerCharacter = 25;
/// Below this exponent a window is flat. Smaller numbers would only make denormal products, which are slow.
inline constexpr double kLeastWindowExponent = -25;

/// The weights of the first LSTM and of its window, each [inputs, outputs].
struct WindowWeights {
    at::Tensor gates;     ///< From the last output, the last window, the move and a 1, to LibTorch's four gates.
    at::Tensor fromInput; ///< From the last window, the move and a 1, to the windows' heights, widths and advances.
    at::Tensor fromCells; ///< From the output to the same.
};

/// The one loop over time: for `moves` of [steps, lines, 3] and one-hot `text` of [lines, characters, symbols], the
/// layer's output joined with its window, as [steps, lines, cells + symbols]. Gradients reach the weights alone.
/// It is a single node for autograd, which finds the weights' gradients in a few large products.
[[nodiscard]] at::Tensor runWindowLayer(const WindowWeights& weights, const at::Tensor& moves, const at::Tensor& text);

} // namespace stoker::handwriting
