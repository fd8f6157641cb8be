#pragma once

#include "formats/TensorFile.h"
#include "nn/Layers.h"
#include "tasks/handwriting/Alphabet.h"

#include <array>

namespace stoker::handwriting {

struct ScribeShape {
    int64_t cells = 0;
    int64_t windows = 0;
    int64_t mixtures = 0;
};

/// Graves's synthesis network: three LSTM layers, a window on the text, and a mixture for the next move.
class Scribe : public torch::nn::Module {
public:
    /// Where some lines have got to. Each has a row for each line.
    struct State {
        std::array<at::Tensor, 3> outputs;
        std::array<at::Tensor, 3> memories;
        at::Tensor centres;
        at::Tensor read;           ///< The window: the text weighted by the attention.
        at::Tensor attention = {}; ///< On each character, in the last step.
    };

    Scribe(const Alphabet& alphabet, const ScribeShape& shape, const at::Generator& generator);

    /// Code points of [lines, characters] as one-hot rows. One that is not in the alphabet gives zeros.
    [[nodiscard]] at::Tensor spell(const at::Tensor& codePoints) const;
    /// For `moves` of [steps, lines, 3] and a spelled text, the raw mixture for the move after each.
    [[nodiscard]] at::Tensor forward(const at::Tensor& moves, const at::Tensor& text);

    [[nodiscard]] State start(int64_t lines) const;
    /// One step of forward(), for `moves` of [lines, 3].
    [[nodiscard]] at::Tensor advance(State& state, const at::Tensor& moves, const at::Tensor& text);

    /// Rearranges `weights` of this shape that were made for `theirs`. A character that those lack keeps the weights
    /// that it has here. Weights of another shape are left as they are.
    void adoptAlphabet(formats::StoredTensors& weights, const Alphabet& theirs) const;

private:
    /// With LibTorch's order of gates, and one bias.
    struct Lstm : torch::nn::Module {
        Lstm(int64_t inputs, int64_t cells, const at::Generator& generator);
        at::Tensor fromInput;
        at::Tensor fromOutput;
        at::Tensor bias;
    };

    Alphabet m_alphabet;
    ScribeShape m_shape;
    at::Tensor m_symbols;
    std::array<std::shared_ptr<Lstm>, 3> m_layers;
    std::shared_ptr<nn::Dense> m_window;
    std::shared_ptr<nn::Dense> m_output;
};

} // namespace stoker::handwriting
