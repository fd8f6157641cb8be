#include "engine/Schedule.h"

#include "engine/EngineSettings.h"
#include "engine/ScheduleSettings.h"

#include <cmath>
#include <numbers>

namespace stoker::engine {
namespace {

constexpr std::array kCountsOfState{
    std::pair{"observed_step", &ScheduleState::observedStep},
    std::pair{"best_step", &ScheduleState::bestStep},
    std::pair{"waiting_since", &ScheduleState::waitingSince},
    std::pair{"drops", &ScheduleState::drops},
    std::pair{"stage", &ScheduleState::stage},
    std::pair{"gain_step", &ScheduleState::gainStep},
};
constexpr std::array kScoresOfState{std::pair{"best_score", &ScheduleState::bestScore},
                                    std::pair{"gain_score", &ScheduleState::gainScore}};

} // namespace

Settings ScheduleState::toValues() const
{
    Settings values;
    for (const auto& [key, member] : kCountsOfState)
        values.set(key, this->*member);
    for (const auto& [key, member] : kScoresOfState)
        values.set(key, this->*member);
    return values;
}

ScheduleState ScheduleState::fromValues(const Settings& values)
{
    ScheduleState state;
    for (const auto& [key, member] : kCountsOfState)
        state.*member = std::max<qint64>(toText(values.find(key).value_or(QString())).toLongLong(), 0);
    for (const auto& [key, member] : kScoresOfState)
        state.*member = toText(values.find(key).value_or(state.*member)).toDouble();
    return state;
}

Schedule::Schedule(Settings settings, const ScheduleState& state)
    : m_settings(std::move(settings))
    , m_state(state)
{}

double Schedule::rateAfter(qint64 finishedSteps) const
{
    const qint64 warmUp = m_settings[kWarmUp];
    const double warmth =
        finishedSteps < warmUp ? static_cast<double>(finishedSteps + 1) / static_cast<double>(warmUp) : 1;
    return warmth * std::max(decayedRate(finishedSteps), std::min(m_settings[kMinRate], m_settings[kLearningRate]));
}

double Schedule::decayedRate(qint64 finishedSteps) const
{
    const double rate = m_settings[kLearningRate];
    const auto steps = static_cast<double>(finishedSteps);
    const auto after = [&](auto drops) { return rate * std::pow(m_settings[kDecayFactor], drops); };
    switch (scheduleKindOf(m_settings)) {
    case ScheduleKind::Constant:
        break;
    case ScheduleKind::Step:
        return after(std::ranges::count_if(toNumbers(m_settings[kMilestones]), [=](double at) { return at <= steps; }));
    case ScheduleKind::Exponential: {
        const double stretches = steps / static_cast<double>(m_settings[kDecayEvery]);
        return after(m_settings[kStair] ? std::floor(stretches) : stretches);
    }
    case ScheduleKind::Cosine: {
        const auto period = static_cast<double>(m_settings[kPeriod] > 0 ? m_settings[kPeriod] : m_settings[kSteps]);
        return std::lerp(m_settings[kMinRate], rate,
                         (1 + std::cos(std::numbers::pi * std::min(steps / period, 1.0))) / 2);
    }
    case ScheduleKind::Plateau:
        return after(m_state.drops);
    case ScheduleKind::Stages:
        return rate * forStage(kStageRates, 1);
    }
    return rate;
}

qint64 Schedule::batch() const
{
    const double size = static_cast<double>(m_settings[kBatch]) * forStage(kStageBatches, 1);
    return std::llround(std::clamp(size, kBatch.spec.minimum, kBatch.spec.maximum));
}

qint64 Schedule::smallestBatch() const
{
    qint64 smallest = batch();
    for (qint64 stage = 0; stage < stageCount(); ++stage)
        smallest = std::min(smallest, Schedule(m_settings, {.stage = stage}).batch());
    return smallest;
}

bool Schedule::rollsBack() const
{
    return stageCount() > 1;
}

bool Schedule::needsScores() const
{
    const ScheduleKind kind = scheduleKindOf(m_settings);
    return kind == ScheduleKind::Plateau || kind == ScheduleKind::Stages || m_settings[kEarlyStop] > 0;
}

Steering Schedule::observe(qint64 step, double score, Better better)
{
    if (step <= m_state.observedStep)
        return Steering::None;
    m_state.observedStep = step;
    const double margin = better == Better::Higher ? m_settings[kMinGain] : -m_settings[kMinGain];
    if (std::isfinite(score) && isBetter(score, m_state.bestScore, better)) {
        m_state.bestScore = score;
        m_state.bestStep = step;
    }
    if (std::isfinite(score) && isBetter(score, m_state.gainScore + margin, better)) {
        m_state.gainScore = score;
        m_state.gainStep = m_state.waitingSince = step;
    }
    const Steering otherwise = m_state.bestStep == step ? Steering::NewBest : Steering::None;
    if (step - m_state.waitingSince < patience())
        return otherwise;
    if (m_state.stage + 1 < stageCount()) {
        m_state.waitingSince = step;
        ++m_state.stage;
        return Steering::NextStage;
    }
    if (scheduleKindOf(m_settings) == ScheduleKind::Plateau && decayedRate(step) > m_settings[kMinRate]) {
        m_state.waitingSince = step;
        ++m_state.drops;
        return Steering::LowerRate;
    }
    return otherwise;
}

void Schedule::forgetScoresUpTo(qint64 step)
{
    if (m_state.bestStep > step)
        return;
    m_state.bestStep = m_state.gainStep = 0;
    m_state.bestScore = m_state.gainScore = ScheduleState().bestScore;
    m_state.observedStep = std::max(m_state.observedStep, step);
    m_state.waitingSince = std::max(m_state.waitingSince, step);
}

std::optional<qint64> Schedule::earliestEnd() const
{
    const qint64 interval = std::max<qint64>(m_settings[kValidateEvery], 1);
    const auto validationAfter = [interval](qint64 step, qint64 wait) {
        // The first score is always a gain.
        return (std::max(step, interval) + wait + interval - 1) / interval * interval;
    };
    std::optional<qint64> end;
    if (rollsBack()) {
        Schedule ahead = *this;
        for (end = m_state.waitingSince; ahead.m_state.stage < stageCount(); ++ahead.m_state.stage)
            end = validationAfter(*end, ahead.patience());
    }
    if (const qint64 wait = m_settings[kEarlyStop]; wait > 0)
        end = std::min(end.value_or(std::numeric_limits<qint64>::max()), validationAfter(m_state.gainStep, wait));
    return end;
}

Message Schedule::whyFinished() const
{
    const auto because = [](qint64 waited, const QString& key) {
        return Message("The score has not improved for %1 steps, which ends the run. To go on, raise %2.", waited, key);
    };
    const qint64 sinceGain = m_state.observedStep - m_state.gainStep;
    if (m_settings[kEarlyStop] > 0 && m_state.gainStep > 0 && sinceGain >= m_settings[kEarlyStop])
        return because(sinceGain, kEarlyStop.spec.key);
    const qint64 waited = m_state.observedStep - m_state.waitingSince;
    if (rollsBack() && m_state.stage + 1 >= stageCount() && waited >= patience())
        return because(waited, kStagePatience.spec.key);
    return {};
}

qint64 Schedule::stageCount() const
{
    return scheduleKindOf(m_settings) == ScheduleKind::Stages ? 1 + std::ssize(toNumbers(m_settings[kStageRates])) : 1;
}

qint64 Schedule::patience() const
{
    return std::llround(forStage(kStagePatience, static_cast<double>(m_settings[kPatience])));
}

double Schedule::forStage(const Setting<QString>& list, double otherwise) const
{
    const std::vector<double> values = toNumbers(m_settings[list]);
    if (m_state.stage == 0 || values.empty() || scheduleKindOf(m_settings) != ScheduleKind::Stages)
        return otherwise;
    return values[std::min<qint64>(m_state.stage, std::ssize(values)) - 1];
}

} // namespace stoker::engine
