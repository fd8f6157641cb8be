#pragma once

#include "core/Scores.h"
#include "core/Settings.h"

#include <limits>

namespace stoker::engine {

/// What validation has told a schedule so far. A checkpoint stores it.
struct ScheduleState {
    qint64 observedStep = 0;
    qint64 bestStep = 0; ///< 0 while there is none.
    double bestScore = std::numeric_limits<double>::quiet_NaN();
    qint64 gainStep = 0; ///< The last improvement by the least gain or more.
    double gainScore = std::numeric_limits<double>::quiet_NaN();
    qint64 waitingSince = 0; ///< That, or a later drop or change of stage.
    qint64 drops = 0;        ///< On plateaus.
    qint64 stage = 0;

    [[nodiscard]] Settings toValues() const;
    [[nodiscard]] static ScheduleState fromValues(const Settings& values);
};

/// A trainer that has the best weights at hand turns NextStage into RolledBack.
enum class Steering { None, NewBest, LowerRate, NextStage, RolledBack };

/// The learning rate and the batch size of each step: a pure function of the settings, the step and the state.
class Schedule {
public:
    explicit Schedule(Settings settings, const ScheduleState& state = {});

    [[nodiscard]] const ScheduleState& state() const { return m_state; }
    [[nodiscard]] double rateAfter(qint64 finishedSteps) const;
    [[nodiscard]] qint64 batch() const;
    /// Of any stage.
    [[nodiscard]] qint64 smallestBatch() const;
    /// Whether it has stages, which go back to the best weights. Those must then be kept at hand.
    [[nodiscard]] bool rollsBack() const;
    /// Whether scores steer it or may end the run.
    [[nodiscard]] bool needsScores() const;

    /// Takes the score of a regular validation. A step that it has already heard of changes nothing.
    Steering observe(qint64 step, double score, Better better);
    /// Scores up to `step` were measured on other data, and are no longer compared with.
    void forgetScoresUpTo(qint64 step);
    /// The first step at which scores could end the run, if they can.
    [[nodiscard]] std::optional<qint64> earliestEnd() const;
    /// Why the run ends before its length, if it does.
    [[nodiscard]] Message whyFinished() const;

private:
    [[nodiscard]] double decayedRate(qint64 finishedSteps) const;
    [[nodiscard]] qint64 stageCount() const;
    [[nodiscard]] qint64 patience() const;
    /// The entry of a list for the stages after the first; its last entry holds for the rest.
    [[nodiscard]] double forStage(const Setting<QString>& list, double otherwise) const;

    Settings m_settings;
    ScheduleState m_state;
};

} // namespace stoker::engine
