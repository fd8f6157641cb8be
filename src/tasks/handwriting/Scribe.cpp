#include "tasks/handwriting/Scribe.h"

#include "engine/TrainingState.h"
#include "tasks/handwriting/WindowLayer.h"

#include <ATen/ATen.h>

namespace stoker::handwriting {

Scribe::Lstm::Lstm(int64_t inputs, int64_t cells, const at::Generator& generator)
{
    const at::Tensor both = nn::Initialisation::xavier().draw({4 * cells, inputs + cells}, generator);
    fromInput = register_parameter("weight_ih", both.slice(1, 0, inputs).clone());
    fromOutput = register_parameter("weight_hh", both.slice(1, inputs).clone());
    const at::Tensor startsByRemembering = at::zeros({4 * cells});
    startsByRemembering.narrow(0, cells, cells).fill_(1);
    bias = register_parameter("bias", startsByRemembering);
}

// Every layer's input begins with the window and the move.
Scribe::Scribe(const Alphabet& alphabet, const ScribeShape& shape, const at::Generator& generator)
    : m_alphabet(alphabet)
    , m_shape(shape)
    , m_symbols(register_buffer("symbols",
                                at::tensor(std::vector<int64_t>(alphabet.symbols().begin(), alphabet.symbols().end()))))
{
    const int64_t inputs = m_symbols.size(0) + 3;
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
        m_layers[layer] =
            register_module("lstm" + std::to_string(layer + 1),
                            std::make_shared<Lstm>(inputs + (layer > 0 ? shape.cells : 0), shape.cells, generator));
    const nn::Initialisation initialisation = nn::Initialisation::kaiming(0);
    m_window = register_module(
        "window", std::make_shared<nn::Dense>(inputs + shape.cells, 3 * shape.windows, initialisation, generator));
    // The window starts with no feedback from what it read, which would make the first gradients explode.
    m_window->weight().detach().narrow(1, 0, m_symbols.size(0)).zero_();
    m_output = register_module(
        "output", std::make_shared<nn::Dense>(shape.cells, 6 * shape.mixtures + 1, initialisation, generator));
}

at::Tensor Scribe::spell(const at::Tensor& codePoints) const
{
    return (codePoints.to(m_symbols.device()).unsqueeze(2) == m_symbols).to(m_output->weight().scalar_type());
}

at::Tensor Scribe::forward(const at::Tensor& moves, const at::Tensor& text)
{
    const Lstm& first = *m_layers[0];
    const std::vector<at::Tensor> window =
        m_window->weight().t().split_with_sizes({first.fromInput.size(1), m_shape.cells});
    const at::Tensor both =
        runWindowLayer({at::cat({first.fromOutput.t(), first.fromInput.t(), first.bias.unsqueeze(0)}),
                        at::cat({window[0], m_window->bias().unsqueeze(0)}), window[1].contiguous()},
                       moves, text);
    const std::vector<at::Tensor> parts = both.split_with_sizes({m_shape.cells, text.size(2)}, 2);
    at::Tensor output = parts[0];
    const at::Tensor nothing = moves.new_zeros({1, moves.size(1), m_shape.cells});
    for (const auto& layer : std::span(m_layers).subspan(1)) {
        output = std::get<0>(at::lstm(at::cat({parts[1], moves, output}, 2), {nothing, nothing},
                                      {layer->fromInput, layer->fromOutput, layer->bias, at::zeros_like(layer->bias)},
                                      /*has_biases=*/true, /*num_layers=*/1, /*dropout=*/0,
                                      /*train=*/at::GradMode::is_enabled(),
                                      /*bidirectional=*/false, /*batch_first=*/false));
    }
    return at::linear(output, m_output->weight(), m_output->bias());
}

Scribe::State Scribe::start(int64_t lines) const
{
    const auto zeros = [&](int64_t width) { return at::zeros({lines, width}, m_output->weight().options()); };
    const at::Tensor cells = zeros(m_shape.cells);
    return {
        {cells, cells, cells}, {cells, cells, cells}, zeros(m_shape.windows).unsqueeze(2), zeros(m_symbols.size(0))};
}

at::Tensor Scribe::advance(State& state, const at::Tensor& moves, const at::Tensor& text)
{
    const auto runLayer = [&](std::size_t index, at::TensorList inputs) {
        const Lstm& layer = *m_layers[index];
        std::tie(state.outputs[index], state.memories[index]) =
            at::lstm_cell(at::cat(inputs, 1), {state.outputs[index], state.memories[index]}, layer.fromInput,
                          layer.fromOutput, layer.bias, at::zeros_like(layer.bias));
    };
    runLayer(0, {state.read, moves});
    const std::vector<at::Tensor> shape =
        at::softplus(m_window->forward(at::cat({state.read, moves, state.outputs[0]}, 1))).unsqueeze(2).chunk(3, 1);
    state.centres = state.centres + shape[2] / kStepsPerCharacter;
    const at::Tensor distances = state.centres - at::arange(text.size(1), text.options());
    const at::Tensor exponents = -distances.square() / shape[1].clamp_min(kLeastWindowWidth);
    state.attention = (shape[0].clamp_max(kMostWindowHeight) * exponents.clamp_min(kLeastWindowExponent).exp()).sum(1);
    state.read = at::bmm(state.attention.unsqueeze(1), text).squeeze(1);
    runLayer(1, {state.read, moves, state.outputs[0]});
    runLayer(2, {state.read, moves, state.outputs[1]});
    return m_output->forward(state.outputs[2]);
}

void Scribe::adoptAlphabet(formats::StoredTensors& weights, const Alphabet& theirs) const
{
    const at::NoGradGuard noGrad;
    const auto parameters = named_parameters();
    const int64_t symbols = m_symbols.size(0);
    const int64_t theirSymbols = theirs.symbols().size();
    engine::NamedTensors adopted{{"symbols", m_symbols}};
    for (const std::string key : {"lstm1.weight_ih", "lstm2.weight_ih", "lstm3.weight_ih", "window.weight"}) {
        const at::Tensor own = parameters[key].clone();
        const at::Tensor old = at::empty({own.size(0), own.size(1) - symbols + theirSymbols});
        const auto stored = weights.find(QString::fromStdString(key));
        if (stored == weights.end() || !engine::describeMismatch({{key, old}}, {*stored}).isEmpty())
            return;
        engine::load({{key, old}}, {*stored}, stored->first);
        own.slice(1, symbols).copy_(old.slice(1, theirSymbols));
        for (int64_t column = 0; column < symbols; ++column) {
            if (const qsizetype place = theirs.symbols().indexOf(m_alphabet.symbols()[column]); place >= 0)
                own.select(1, column).copy_(old.select(1, place));
        }
        adopted[key] = own;
    }
    for (auto& [key, tensor] : engine::store(adopted))
        weights[key] = std::move(tensor);
}

} // namespace stoker::handwriting
