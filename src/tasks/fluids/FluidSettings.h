#pragma once

#include "core/Schema.h"
#include "core/Scores.h"

namespace stoker::fluids {

extern const Setting<bool> kRotates;
extern const Setting<qint64> kSampleScenes;
extern const Setting<qint64> kSampleParticles;

extern const Setting<qint64> kChannels;
extern const Setting<double> kRadius;
extern const Setting<double> kTimeStep;
extern const Setting<double> kGravity;

extern const Setting<qint64> kValidationFrames;
extern const Setting<qint64> kScoreEvery;
extern const Setting<bool> kScoresSequence;
extern const Setting<qint64> kSimulatedSteps;

extern const Setting<QString> kPreviewScene;
extern const Setting<qint64> kPreviewSteps;

inline constexpr auto kOneStepScore = "err_n1";
inline constexpr auto kTwoStepScore = "err_n2";
inline constexpr auto kSequenceScore = "err_sequence";
inline constexpr auto kNonFiniteScore = "non_finite";

/// In metres and seconds.
struct Physics {
    float radius = 0; ///< Of a particle.
    double timeStep = 0;
    double gravity = 0; ///< Downward, which is against y.

    [[nodiscard]] static Physics of(const Settings& settings);
    /// Within this, particles are neighbours.
    [[nodiscard]] float reach() const { return 4.5F * radius; }
};

[[nodiscard]] Schema fluidSettings();
[[nodiscard]] std::vector<ScoreSpec> fluidScores();

} // namespace stoker::fluids
