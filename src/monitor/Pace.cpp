#include "monitor/Pace.h"

#include <algorithm>
#include <utility>

namespace stoker::monitor {
namespace {

/// Steps are kept as stretches at least this long, so memory does not depend on their speed.
constexpr double kStretchSeconds = 0.25;
constexpr double kRateSeconds = 3;
constexpr double kFirstVerdictSeconds = 2;
constexpr double kLongFirstWaitSeconds = 5;
/// Time left goes by the later half of the sitting, within these bounds.
constexpr double kLeastForecastSeconds = 10;
constexpr double kForecastSeconds = 120;
constexpr auto kStretchesKept = static_cast<std::size_t>(kForecastSeconds / kStretchSeconds) + 1;

} // namespace

void Pace::Stretch::add(const Stretch& other)
{
    for (const auto sum : {&Timings::steps, &Timings::waiting, &Timings::transfer, &Timings::exchange,
                           &Timings::compute, &Timings::launch})
        timings.*sum += other.timings.*sum;
    timings.work += other.timings.work;
    warmSteps += other.warmSteps;
    warmSeconds += other.warmSeconds;
}

Pace::Pace(qint64 validationInterval)
    : m_validationInterval(validationInterval)
{}

void Pace::addStep(const StepRecord& record)
{
    const InterludeSeconds interludes = std::exchange(m_interludesSinceStep, {});
    Stretch step{{.work = std::exchange(m_workSinceStep, {})}};
    if (++m_steps > kWarmUpSteps) {
        step.warmSteps = 1;
        step.warmSeconds = record.seconds;
        for (const auto& [kind, seconds] : interludes)
            m_interludes[kind] += seconds;
    } else {
        m_warmUpSeconds += record.seconds;
    }
    if (m_steps == 1) {
        m_first.steps = 1;
        m_first.waiting = std::min(record.waitSeconds, record.seconds);
        m_warmUpSeconds = m_first.compute = record.seconds - m_first.waiting;
        return;
    }

    Timings& timings = step.timings;
    timings.steps = 1;
    timings.waiting = std::min(record.waitSeconds, record.seconds);
    timings.transfer = std::min(record.transferSeconds, record.seconds - timings.waiting);
    timings.exchange = std::min(record.exchangeSeconds, record.seconds - timings.waiting - timings.transfer);
    timings.compute = record.seconds - timings.waiting - timings.transfer - timings.exchange;
    timings.launch = std::min(record.launchSeconds, timings.compute);
    m_whole.add(step);
    if (m_steps <= m_lastStepOfFilling && timings.waiting > timings.compute)
        return;
    if (m_latest.empty() || m_latest.back().timings.stepSeconds() >= kStretchSeconds)
        m_latest.emplace_back();
    m_latest.back().add(step);
    if (m_latest.size() > kStretchesKept)
        m_latest.pop_front();
}

void Pace::addInterlude(Interlude kind, double seconds)
{
    m_interludesSinceStep[kind] += seconds;
}

void Pace::expectValidations(double seconds, bool isMeasured)
{
    // Like the steps' rate, it goes by about the later half: a few short ones would pass their noise on to all to come.
    constexpr int kFewestAveraged = 4;
    constexpr int kMostAveraged = 50;
    m_validationsMeasured += isMeasured ? 1 : 0;
    const int averaged = std::clamp(m_validationsMeasured / 2, kFewestAveraged, kMostAveraged);
    m_validationSeconds += (seconds - m_validationSeconds) / std::clamp(m_validationsMeasured, 1, averaged);
}

void Pace::setLoader(const LoaderStatus& loader)
{
    const LoaderStatus before = std::exchange(m_loader, loader);
    m_workSinceStep += loader.work - before.work;
    if (loader.cache.isComplete() && !before.cache.isComplete()) {
        m_latest.clear();
        // One is under way, and a device's record of the one before may still be to come.
        m_lastStepOfFilling = m_steps + 2;
        m_workSinceStep = {};
    }
}

std::optional<double> Pace::recentStepsPerSecond() const
{
    return rateOf(recent(kRateSeconds));
}

std::optional<double> Pace::overallStepsPerSecond() const
{
    const double interludes =
        secondsOf(Interlude::Saving) + secondsOf(Interlude::Validation) + secondsOf(Interlude::Preview);
    return rateOf({.warmSteps = m_whole.warmSteps, .warmSeconds = m_whole.warmSeconds + interludes});
}

std::optional<double> Pace::secondsBetween(qint64 step, qint64 lastStep) const
{
    const std::optional<double> rate =
        rateOf(recent(std::clamp(m_whole.warmSeconds / 2, kLeastForecastSeconds, kForecastSeconds)));
    if (!rate)
        return std::nullopt;
    if (lastStep <= step)
        return 0;
    const qint64 validations =
        1 + (m_validationInterval > 0 ? (lastStep - 1) / m_validationInterval - step / m_validationInterval : 0);
    return static_cast<double>(lastStep - step) / *rate * (1 + shareOf(Interlude::Saving) + shareOf(Interlude::Preview))
           + static_cast<double>(validations) * m_validationSeconds;
}

std::optional<Timings> Pace::timings(double seconds) const
{
    // Interludes are too far apart for any short window, so they enter at their average.
    Timings timings = recent(seconds).timings;
    timings.saving = shareOf(Interlude::Saving) * timings.stepSeconds();
    timings.validation = shareOf(Interlude::Preview) * timings.stepSeconds();
    if (m_validationsMeasured > 0 && m_validationInterval > 0)
        timings.validation += m_validationSeconds * timings.steps / static_cast<double>(m_validationInterval);
    if (timings.total() >= kFirstVerdictSeconds)
        return timings;
    const bool isStale = m_steps > kWarmUpSteps || m_whole.timings.total() >= kFirstVerdictSeconds;
    return beganStarved() && !isStale ? std::optional(m_first) : std::nullopt;
}

bool Pace::beganStarved() const
{
    // A first step computes slowly, so it tells only of data that is slower still.
    return m_steps > 0 && m_first.waiting >= std::max(kLongFirstWaitSeconds, m_first.compute)
           && !m_loader.cache.isComplete();
}

Pace::Stretch Pace::recent(double seconds) const
{
    Stretch sum;
    for (auto stretch = m_latest.rbegin(); stretch != m_latest.rend() && sum.timings.stepSeconds() < seconds; ++stretch)
        sum.add(*stretch);
    return sum;
}

std::optional<double> Pace::rateOf(const Stretch& stretch) const
{
    for (const Stretch* measured : {&stretch, &m_whole}) {
        if (measured->warmSteps > 0 && measured->warmSeconds > 0)
            return static_cast<double>(measured->warmSteps) / measured->warmSeconds;
    }
    if (m_warmUpSeconds > 0)
        return static_cast<double>(std::min<qint64>(m_steps, kWarmUpSteps))
               / (m_warmUpSeconds + (beganStarved() ? m_first.waiting : 0));
    return std::nullopt;
}

double Pace::secondsOf(Interlude kind) const
{
    const auto found = m_interludes.find(kind);
    return found == m_interludes.end() ? 0 : found->second;
}

double Pace::shareOf(Interlude kind) const
{
    return m_whole.timings.stepSeconds() > 0 ? secondsOf(kind) / m_whole.timings.stepSeconds() : 0;
}

} // namespace stoker::monitor
