#pragma once

#include "engine/Model.h"
#include "tasks/inpaint/Windows.h"

namespace stoker::inpaint {

[[nodiscard]] std::vector<ScoreSpec> inpaintScores();

/// A way to fill holes, and all that is asked of one outside training.
struct Filler {
    Settings settings;
    std::function<Filled(const HoledPicture&, const Progress&)> fill;
    Message label = Message("Filled");

    [[nodiscard]] std::unique_ptr<engine::Tally> beginScoring() const;
    [[nodiscard]] Preview preview(const Settings& inputs, const Progress& progress) const;
    /// Keeps the file's depth, colour profile and transparency. Without a mask, what is transparent is the hole.
    void predict(const engine::PredictionInput& input, QIODevice& output, const Progress& progress) const;
};

/// Makes a Predictor, or a Model, of a Filler.
template <typename Base>
class Filling : public Base {
public:
    explicit Filling(Filler filler)
        : m_filler(std::move(filler))
    {}

    std::unique_ptr<engine::Tally> beginScoring() override { return m_filler.beginScoring(); }
    Preview preview(const Settings& inputs, const Progress& progress) override
    {
        return m_filler.preview(inputs, progress);
    }
    engine::Predicted predict(const engine::PredictionInput& input, QIODevice& output,
                              const Progress& progress) override
    {
        m_filler.predict(input, output, progress);
        return {};
    }

private:
    Filler m_filler;
};

} // namespace stoker::inpaint
