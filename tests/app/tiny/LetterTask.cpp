#include "app/tiny/TextTask.h"
#include "core/Error.h"
#include "core/Files.h"
#include "engine/EngineSettings.h"

#include <ATen/ATen.h>

namespace stoker::test {
namespace {

const Setting<qint64> kLetters{{.key = "model.letters",
                                .type = SettingType::Integer,
                                .defaultValue = qint64{26},
                                .minimum = 1,
                                .maximum = 26,
                                .level = SettingLevel::Hidden}};
const Setting<QString> kPrompt{{.key = "text"}};

/// a is 1, and 0 is padding.
at::Tensor toCodes(const QByteArray& text)
{
    return at::tensor(std::vector<int64_t>(text.begin(), text.end())) - ('a' - 1);
}

class LetterModel : public engine::Model {
public:
    LetterModel(int64_t letters, const at::Generator& generator)
        : m_codes(letters + 1)
        , m_cell(std::make_shared<Perceptron>(2 * m_codes, m_codes, generator))
    {}

    std::vector<engine::Network> networks() override { return {{"cell", m_cell}}; }

    engine::StepPlan plan() override
    {
        return {{{"cell", [this](data::Tensors& batch) {
                      return engine::LossTerms{{"nll", nll(batch.at("codes"))}};
                  }}}};
    }

    std::unique_ptr<engine::Tally> beginScoring() override
    {
        return engine::meanTally([this](const data::Tensors& item, const Progress&) {
            return NamedValues{{"nll", nll(item.at("codes").unsqueeze(0)).item<double>()}};
        });
    }

    Preview preview(const Settings& inputs, const Progress& /*progress*/) override
    {
        return previewOf(logits(toCodes(inputs[kPrompt].toLatin1()).unsqueeze(0))[0]);
    }

    engine::Predicted predict(const engine::PredictionInput& input, QIODevice& output,
                              const Progress& /*progress*/) override
    {
        const QByteArray text = stoker::readFile(input.file.path(), 1000);
        output.write(text
                     + static_cast<char>('a' - 1 + logits(toCodes(text).unsqueeze(0))[0][-1].argmax().item<int>()));
        return {};
    }

private:
    /// For the letter after each one. The loop's length varies with the batch, and dropout needs seeded randomness.
    [[nodiscard]] at::Tensor logits(const at::Tensor& codes) const
    {
        const at::Tensor letters = at::one_hot(codes, m_codes).to(m_cell->parameters().front().options());
        std::vector<at::Tensor> states{at::zeros_like(letters.select(1, 0))};
        for (const at::Tensor& letter : letters.unbind(1)) {
            const at::Tensor memory = at::dropout(states.back().tanh(), 0.2, m_cell->is_training());
            states.push_back(m_cell->forward(at::cat({letter, memory}, 1)).to(at::kFloat));
        }
        return at::stack(states, 1).slice(1, 1);
    }

    [[nodiscard]] at::Tensor nll(const at::Tensor& codes) const
    {
        const at::Tensor predicted = logits(codes.slice(1, 0, -1)).log_softmax(2);
        const at::Tensor next = at::one_hot(codes.slice(1, 1), m_codes).slice(2, 1).to(predicted.options());
        return -(predicted.slice(2, 1) * next).sum() / next.sum();
    }

    int64_t m_codes;
    std::shared_ptr<Perceptron> m_cell;
};

class LetterTask : public TextTask {
public:
    [[nodiscard]] engine::TaskDescription description() const override
    {
        return {.name = "letters",
                .settings = Schema::of(kLetters),
                .scores = {{.key = "nll", .label = Message("NLL"), .better = Better::Lower}},
                .previewInputs = Schema::of(kPrompt),
                .predictionInputs = textFiles(),
                .predictionExtension = "txt"};
    }

    [[nodiscard]] data::Tensors parse(const QByteArray& text, const QString& path) const override
    {
        if (text.size() < 2 || !std::ranges::all_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; }))
            throw Error(Message("%1 holds no line of letters.", path));
        return {{"codes", toCodes(text)}};
    }

    /// The size of the network comes from the data.
    [[nodiscard]] engine::TaskData openData(const Settings& settings, const Progress& progress) const override
    {
        engine::TaskData data = TextTask::openData(settings, progress);
        qint64 letters = 1;
        for (qint64 item = 0; item < data.validation->size(); ++item)
            letters = std::max<qint64>(letters, data.validation->load(item).at("codes").max().item<int64_t>());
        data.derived.set(kLetters, letters);
        return data;
    }

    [[nodiscard]] Settings storePreviewInputs(const data::Tensors& item, const Settings& /*settings*/,
                                              const QString& /*folder*/, const QString& /*stem*/) const override
    {
        const at::Tensor text = (item.at("codes") + ('a' - 1)).to(at::kChar);
        Settings inputs;
        inputs.set(kPrompt, QString::fromLatin1(static_cast<const char*>(text.const_data_ptr()), text.numel()));
        return inputs;
    }

    [[nodiscard]] std::unique_ptr<engine::Model> buildModel(const Settings& settings,
                                                            const at::Generator& generator) const override
    {
        return std::make_unique<LetterModel>(settings[kLetters], generator);
    }
};

} // namespace

std::unique_ptr<engine::Task> makeLetterTask()
{
    return std::make_unique<LetterTask>();
}

} // namespace stoker::test
