#include "monitor/Pace.h"

#include "monitor/Judgement.h"

#include <algorithm>
#include <utility>

namespace stoker::monitor {
namespace {

/// Steps are kept as stretches at least this long, so memory does not depend on their speed.
constexpr double kStretchSeconds = 0.25;
constexpr double kRateSeconds = 3;
constexpr double kVerdictSeconds = 10;
constexpr double kFirstVerdictSeconds = 2;
constexpr double kForecastSeconds = 60;
constexpr auto kStretchesKept = static_cast<std::size_t>(kForecastSeconds / kStretchSeconds) + 1;

void addSplit(TimeSplit& sum, const TimeSplit& part)
{
    sum.waiting += part.waiting;
    sum.compute += part.compute;
    sum.saving += part.saving;
    sum.validation += part.validation;
}

double busySeconds(const LoaderStatus& loader)
{
    return loader.readSeconds + loader.decodeSeconds + loader.augmentSeconds;
}

} // namespace

void Pace::Stretch::add(const Stretch& other)
{
    addSplit(split, other.split);
    warmSteps += other.warmSteps;
    warmSeconds += other.warmSeconds;
    loaderGrowth.cachedBytes += other.loaderGrowth.cachedBytes;
    loaderGrowth.readSeconds += other.loaderGrowth.readSeconds;
    loaderGrowth.decodeSeconds += other.loaderGrowth.decodeSeconds;
    loaderGrowth.augmentSeconds += other.loaderGrowth.augmentSeconds;
}

void Pace::addStep(const StepRecord& record)
{
    const TimeSplit interludes = std::exchange(m_interludesSinceStep, {});
    Stretch step;
    if (++m_steps > kWarmUpSteps) {
        step.warmSteps = 1;
        step.warmSeconds = record.seconds;
        addSplit(m_interludes, interludes);
    } else {
        m_warmUpSeconds += record.seconds;
    }
    if (m_steps == 1)
        return;

    step.split.waiting = std::min(record.waitSeconds, record.seconds);
    step.split.compute = record.seconds - step.split.waiting;
    m_whole.add(step);
    if (m_latest.empty() || m_latest.back().split.total() >= kStretchSeconds)
        m_latest.emplace_back();
    m_latest.back().add(step);
    if (m_latest.size() > kStretchesKept)
        m_latest.pop_front();
}

void Pace::addInterlude(Interlude kind, double seconds)
{
    (kind == Interlude::Saving ? m_interludesSinceStep.saving : m_interludesSinceStep.validation) += seconds;
}

void Pace::setLoader(const LoaderStatus& loader)
{
    LoaderStatus before = std::exchange(m_loader, loader);
    if (busySeconds(loader) < busySeconds(before))
        before = {}; // A new loader counts from zero.
    if (m_latest.empty())
        return;
    m_latest.back().add({.loaderGrowth = {.cachedBytes = loader.cachedBytes - before.cachedBytes,
                                          .readSeconds = loader.readSeconds - before.readSeconds,
                                          .decodeSeconds = loader.decodeSeconds - before.decodeSeconds,
                                          .augmentSeconds = loader.augmentSeconds - before.augmentSeconds}});
}

std::optional<double> Pace::recentStepsPerSecond() const
{
    return rateOf(recent(kRateSeconds));
}

std::optional<double> Pace::overallStepsPerSecond() const
{
    return rateOf({.warmSteps = m_whole.warmSteps, .warmSeconds = m_whole.warmSeconds + m_interludes.total()});
}

std::optional<double> Pace::secondsFor(qint64 steps) const
{
    const std::optional<double> rate = rateOf(recent(kForecastSeconds));
    if (!rate)
        return std::nullopt;
    const double stepSeconds = static_cast<double>(std::max<qint64>(steps, 0)) / *rate;
    return stepSeconds + interludesFor(stepSeconds).total();
}

std::optional<Verdict> Pace::verdict(bool onGpu) const
{
    Stretch measured = recent(kVerdictSeconds);
    // Interludes are too far apart for any short window, so they enter at their share of the whole sitting.
    addSplit(measured.split, interludesFor(measured.split.total()));
    if (measured.split.total() < kFirstVerdictSeconds)
        return std::nullopt;

    LoaderStatus loader = busySeconds(measured.loaderGrowth) > 0 ? measured.loaderGrowth : m_loader;
    loader.workers = m_loader.workers;
    loader.cacheEnabled = m_loader.cacheEnabled;
    return judge(measured.split, loader, onGpu);
}

Pace::Stretch Pace::recent(double seconds) const
{
    Stretch sum;
    for (auto stretch = m_latest.rbegin(); stretch != m_latest.rend() && sum.split.total() < seconds; ++stretch)
        sum.add(*stretch);
    return sum;
}

std::optional<double> Pace::rateOf(const Stretch& stretch) const
{
    if (stretch.warmSteps > 0 && stretch.warmSeconds > 0)
        return static_cast<double>(stretch.warmSteps) / stretch.warmSeconds;
    if (m_warmUpSeconds > 0)
        return static_cast<double>(std::min<qint64>(m_steps, kWarmUpSteps)) / m_warmUpSeconds;
    return std::nullopt;
}

TimeSplit Pace::interludesFor(double stepSeconds) const
{
    const double scale = m_whole.split.total() > 0 ? stepSeconds / m_whole.split.total() : 0;
    return {.saving = m_interludes.saving * scale, .validation = m_interludes.validation * scale};
}

} // namespace stoker::monitor
