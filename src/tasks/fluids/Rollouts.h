#pragma once

#include "engine/Model.h"
#include "tasks/fluids/ErrorTally.h"

namespace stoker::fluids {

enum class PreviewLength {
    AsAsked,
    Brief ///< As far as goes in a moment.
};

/// A scene simulated, or a recording simulated from its first frame beside its truth.
[[nodiscard]] Preview previewRollout(const Stepper& stepper, const Settings& inputs, PreviewLength length,
                                     const Progress& progress);
/// Its first frame.
[[nodiscard]] Picture drawRecording(const formats::Recording& recording, const Physics& physics);
/// Keeps a PLY file of the walls and of each frame as parts, writes a table of the frames, and says how it ended.
[[nodiscard]] Findings writeRollout(const Stepper& stepper, const engine::PredictionInput& input, qint64 steps,
                                    QIODevice& table, const Progress& progress);

/// What a model and a baseline have in common. `Base` is engine::Model or engine::Predictor.
template <typename Base>
class Simulating : public Base {
public:
    explicit Simulating(const Settings& settings)
        : m_steps(settings[kSimulatedSteps])
    {}

    std::unique_ptr<engine::Tally> beginScoring() override { return tallyErrors(stepper()); }
    Preview preview(const Settings& inputs, const Progress& progress) override
    {
        return previewRollout(stepper(), inputs, PreviewLength::AsAsked, progress);
    }
    Preview glimpse(const Settings& inputs) override
    {
        return previewRollout(stepper(), inputs, PreviewLength::Brief, {});
    }
    engine::Predicted predict(const engine::PredictionInput& input, QIODevice& output,
                              const Progress& progress) override
    {
        return {.findings = writeRollout(stepper(), input, m_steps, output, progress)};
    }

private:
    [[nodiscard]] virtual Stepper stepper() const = 0;

    qint64 m_steps;
};

} // namespace stoker::fluids
