#include "tasks/handwriting/Writer.h"

#include "engine/StepRunner.h"
#include "nn/FullPrecision.h"
#include "tasks/handwriting/HandwritingSettings.h"
#include "tasks/handwriting/LineFiles.h"
#include "tasks/handwriting/LineSet.h"
#include "tasks/handwriting/Mixture.h"
#include "tasks/handwriting/Pages.h"

#include <ATen/ATen.h>

namespace stoker::handwriting {
namespace {

constexpr auto kScribeName = "scribe";

/// The summed negative log-likelihood of each line of a batch.
at::Tensor surpriseOfLines(Scribe& scribe, const data::Tensors& batch)
{
    const nn::FullPrecision exact;
    const at::Tensor moves = batch.at(kMovesKey).transpose(0, 1).contiguous();
    const at::Tensor mixtures = scribe.forward(moves.slice(0, 0, -1), scribe.spell(batch.at(kTextKey)));
    const at::Tensor isWritten = at::arange(mixtures.size(0), moves.options()).unsqueeze(1) < batch.at(kStepsKey);
    return at::where(isWritten, surpriseAt(moves.slice(0, 1), mixtures), 0).sum(0);
}

/// The mean over all points, so a long line counts for more.
class PointTally : public engine::Tally {
public:
    explicit PointTally(Scribe& scribe)
        : m_scribe(scribe)
    {}

    [[nodiscard]] qint64 groupSize() const override { return 32; }

    std::vector<NamedValues> add(const std::vector<engine::NamedItem>& items, const Progress& /*progress*/) override
    {
        std::vector<data::Tensors> lines;
        std::ranges::transform(items, std::back_inserter(lines), &engine::NamedItem::tensors);
        const data::Tensors batch = batchOf(lines);
        const at::Tensor sums =
            surpriseOfLines(m_scribe, engine::toDevice({batch}, m_scribe.buffers().front().device())[0]).cpu();
        std::vector<NamedValues> each;
        for (int64_t line = 0; line < sums.size(0); ++line) {
            const auto sum = sums[line].item<double>();
            const auto steps = batch.at(kStepsKey)[line].item<double>();
            each.push_back({{kNllScore, sum / steps}});
            m_sum += sum;
            m_steps += steps;
        }
        return each;
    }

    [[nodiscard]] NamedValues scores() const override { return {{kNllScore, m_sum / m_steps}}; }

private:
    Scribe& m_scribe;
    double m_sum = 0;
    double m_steps = 0;
};

class Writer : public engine::Model {
public:
    Writer(const Settings& settings, const at::Generator& generator)
        : m_settings(settings)
        , m_alphabet(settings[kAlphabet])
        , m_scribe(std::make_shared<Scribe>(
              m_alphabet, ScribeShape{settings[kCells], settings[kWindows], settings[kMixtures]}, generator))
    {}

    std::vector<engine::Network> networks() override { return {{kScribeName, m_scribe}}; }

    engine::StepPlan plan() override
    {
        const auto losses = [this](data::Tensors& batch) {
            return engine::LossTerms{{kNllScore, (surpriseOfLines(*m_scribe, batch) * batch.at(kWeightKey)).mean()}};
        };
        return {.updates = {{kScribeName, losses}},
                .capturable = true,
                .divisible = true,
                .weightOfSamples = [](const data::Tensors& batch) { return batch.at(kStepsKey).mean(); }};
    }

    std::unique_ptr<engine::Tally> beginScoring() override { return std::make_unique<PointTally>(*m_scribe); }

    Preview preview(const Settings& inputs, const Progress& progress) override
    {
        const Manner manner = mannerOf(inputs);
        const QString typed = tidyText(inputs[kPreviewText]);
        const QString file = inputs[kPreviewFile];
        std::optional<PenLine> truth;
        if (typed.isEmpty() && (isLineFile(file) || file.endsWith(".npy")))
            truth = readLine(file);
        const QString whole = !typed.isEmpty() ? writable(typed, Message("The text"), kPreviewText.spec.key)
                              : truth          ? writable(truth->text, Message("The text of %1", file), {})
                                               : linesToWrite(file).front();
        const QString text = wrapText(whole).front();
        Random random(inputs[kAttempt], RandomStream::Scoring, 0);
        const Written written = write(*m_scribe, text, manner, random, progress);

        Preview shown;
        if (manner.style)
            shown.panels.push_back(
                {PanelRole::Baseline, Message("Style"), drawLine(manner.style->moves),
                 doubtAbout(manner).isEmpty() ? Message::verbatim(manner.style->text) : doubtAbout(manner)});
        Message detail = text == whole ? Message::verbatim(text) : Message("%1 (its first line)", text);
        if (!written.hasFinished)
            detail = Message("%1 · it lost its place in the text", detail);
        shown.panels.push_back({PanelRole::Output, Message("Written"), drawLine(written.line.moves), detail});
        shown.panels.push_back(drawAttention(written));
        if (truth && !manner.style)
            shown.panels.push_back({PanelRole::Truth, Message("Original"), drawLine(truth->moves)});
        return shown;
    }

    engine::Predicted predict(const engine::PredictionInput& input, QIODevice& output,
                              const Progress& progress) override
    {
        const Manner manner = mannerOf(m_settings);
        const QStringList texts = linesToWrite(input.file.path());
        std::vector<PenLine> lines;
        qint64 unfinished = 0;
        for (qint64 index = 0; index < texts.size(); ++index) {
            progress.report(index, texts.size());
            Random random(m_settings[kAttempt], RandomStream::Scoring, index);
            Written written{.line = {}, .hasFinished = true};
            if (!texts[index].isEmpty())
                written = write(*m_scribe, texts[index], manner, random, {progress.stop});
            lines.push_back(std::move(written.line));
            unfinished += written.hasFinished ? 0 : 1;
        }
        output.write(toSvgPage(lines));
        engine::Predicted predicted;
        if (const Message doubt = doubtAbout(manner); !doubt.isEmpty())
            predicted.findings.push_back({Severity::Warning, Message("%1: %2.", m_settings[kStyle], doubt)});
        if (unfinished > 0)
            predicted.findings.push_back(
                {Severity::Warning,
                 Message("Lines of %1 in which the network lost its place: %2. Train it longer, or set another %3.",
                         input.file.path(), unfinished, kAttempt.spec.key),
                 input.file.path()});
        return predicted;
    }

    [[nodiscard]] formats::TensorMetadata exportNotes() const override { return {{"alphabet", m_alphabet.toText()}}; }

    [[nodiscard]] Findings adapt(formats::StoredTensors& weights, const Settings& madeWith) override
    {
        const Alphabet theirs(madeWith[kAlphabet]);
        if (theirs.symbols() == m_alphabet.symbols())
            return {};
        m_scribe->adoptAlphabet(weights, theirs);
        Findings findings;
        if (const QString added = theirs.strangersIn(m_alphabet.toText()); !added.isEmpty())
            findings.push_back(
                {Severity::Note,
                 Message("What the weights learned is kept. These characters are new, and start afresh: %1", added)});
        if (const QString lost = m_alphabet.strangersIn(theirs.toText()); !lost.isEmpty())
            findings.push_back(
                {Severity::Warning,
                 Message("The weights know characters that this run forgets: %1. Leave %2 unset to keep them.", lost,
                         kAlphabet.spec.key),
                 {},
                 kAlphabet.spec.key});
        return findings;
    }

private:
    [[nodiscard]] static Manner mannerOf(const Settings& settings)
    {
        constexpr std::size_t kMostMovesOfStyle = 20'000;
        Manner manner{settings[kBias]};
        try {
            if (!settings[kStyle].isEmpty())
                manner.style = readLine(settings[kStyle]);
        } catch (const Error& error) {
            throw Error(error.message(), kStyle.spec.key);
        }
        if (manner.style && manner.style->moves.size() > kMostMovesOfStyle)
            throw Error(Message("%1 has over %2 points. Choose a shorter line.", settings[kStyle], kMostMovesOfStyle),
                        kStyle.spec.key);
        return manner;
    }

    [[nodiscard]] Message doubtAbout(const Manner& manner) const
    {
        const QString strangers = m_alphabet.strangersIn(manner.style ? manner.style->text : QString());
        return strangers.isEmpty() ? Message()
                                   : Message("this model reads these characters of the style as blanks: %1", strangers);
    }

    [[nodiscard]] QString writable(const QString& text, const Message& source, const QString& field) const
    {
        QString plain = m_alphabet.respell(text);
        if (const QString strangers = m_alphabet.strangersIn(plain); !strangers.isEmpty())
            throw Error(
                Message("%1 has characters that this model never learned: %2. Leave them out, or train on lines "
                        "that have them. It knows: %3",
                        source, strangers, m_alphabet.toText()),
                field);
        return plain;
    }

    /// Wrapped. The first and the last are not empty.
    [[nodiscard]] QStringList linesToWrite(const QString& path) const
    {
        if (path.isEmpty())
            throw Error(Message("Type a text to write."), kPreviewText.spec.key);
        QStringList lines;
        for (qint64 number = 1; const QString& line : readTextLines(path))
            lines << wrapText(writable(line, Message("%1, line %2,", path, QString::number(number++)), {}));
        while (!lines.isEmpty() && lines.back().isEmpty())
            lines.removeLast();
        while (!lines.isEmpty() && lines.front().isEmpty())
            lines.removeFirst();
        if (lines.isEmpty())
            throw Error(Message("%1 has no text to write.", path));
        if (lines.size() > kMostWrittenLines)
            throw Error(Message("%1 makes over %2 lines. Split it into several files.", path, kMostWrittenLines));
        return lines;
    }

    Settings m_settings;
    Alphabet m_alphabet;
    std::shared_ptr<Scribe> m_scribe;
};

} // namespace

std::unique_ptr<engine::Model> buildWriter(const Settings& settings, const at::Generator& generator)
{
    return std::make_unique<Writer>(settings, generator);
}

} // namespace stoker::handwriting
