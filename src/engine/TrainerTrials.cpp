// What a Trainer measures on synthetic batches.

#include "engine/Memory.h"
#include "engine/Trainer.h"

#include <QScopeGuard>

#include <c10/core/DeviceGuard.h>

#include <cmath>

namespace stoker::engine {

double Trainer::measureCeiling(double seconds, const Progress& progress)
{
    double rate = 0;
    asTrial([&] {
        const Batches batches = usualBatches();
        StepRunner& runner = runnerFor(batches);
        rate = syntheticRates(m_step, runner, batches, m_compute.device, seconds, m_isRunnerCold, progress).undisturbed;
    });
    m_isRunnerCold = false;
    return rate;
}

double Trainer::measureCeilingWith(const Compute& other, double seconds, const Progress& progress)
{
    TORCH_CHECK(other.device == m_compute.device && other.precision == m_compute.precision,
                "a trial changes only the threads and the kernels");
    discardIdleMemory();
    useCompute(other);
    const auto asBefore = qScopeGuard([this] { useCompute(m_compute); });
    double rate = 0;
    asTrial([&] { rate = trialRates(usualBatches(), seconds, progress).mean; });
    return rate;
}

double Trainer::measureSoloRate(double seconds, const Progress& progress)
{
    double rate = 0;
    asTrial([&] {
        const bool fits = kUsableShare * static_cast<double>(largestBatch()) >= static_cast<double>(m_schedule.batch());
        const qint64 size = fits ? m_schedule.batch() : share();
        rate = static_cast<double>(size * m_step.plan().batchCount())
               * trialRates(trialBatches(size), seconds, progress).undisturbed;
    });
    return rate;
}

Batches Trainer::usualBatches()
{
    if (const std::optional<qint64> average = m_feed.maker().dataset().startOfAverageBatch(share()))
        return makeBatches(*average, share(), share());
    if (std::ssize(m_drawn) == m_step.plan().batchCount())
        return m_drawn;
    return m_latest.empty() ? trialBatches(share()) : m_latest;
}

Batches Trainer::trialBatches(qint64 size)
{
    return makeBatches(m_feed.maker().dataset().startOfAverageBatch(size).value_or(m_position.sample), size,
                       kTrialSamples);
}

StepRates Trainer::trialRates(const Batches& batches, double seconds, const Progress& progress)
{
    return syntheticRates(m_step, makeRunners().runnerFor(batches), batches, m_compute.device, seconds, /*isCold=*/true,
                          progress);
}

qint64 Trainer::measureStepBytes()
{
    double bytes = 0;
    asTrial([&] { bytes = peakBytes(m_step, m_compute, makeBatches(0, share(), kTrialSamples)); });
    return std::llround(bytes);
}

void Trainer::tryBatchSizes(const std::function<void(const BatchTrial&)>& onTrial, const Progress& progress)
{
    constexpr double kSecondsPerSize = 0.7;
    const qint64 knownToFit = m_runners ? share() : 0;
    if (m_compute.device.is_cuda())
        release();
    asTrial([&] {
        const qint64 largest = std::max(largestBatch(), knownToFit);
        const auto tryBatch = [&](qint64 size) -> BatchTrial {
            if (size > largest)
                return {size};
            try {
                progress.report(0, 0);
                const Batches batches = trialBatches(size);
                const double bytes = peakBytes(m_step, m_compute, batches);
                const double rate = trialRates(batches, kSecondsPerSize, progress).undisturbed;
                return {size, rate * static_cast<double>(size * std::ssize(batches)), std::llround(bytes)};
            } catch (...) {
                if (!isOutOfMemory())
                    throw;
                return {size};
            }
        };
        // Each process is taken to do as well with its share as this one.
        surveyBatchSizes(share(), tryBatch, [&, count = m_compute.seat.count](BatchTrial trial) {
            trial.batch *= count;
            if (trial.samplesPerSecond)
                *trial.samplesPerSecond *= count;
            onTrial(trial);
        });
    });
}

void Trainer::asTrial(const std::function<void()>& work)
{
    const c10::DeviceGuard onDevice(m_compute.device);
    // A copy of a large state would be the run's peak of memory, and its update is a small part of a step on the CPU.
    std::optional<SavedState> saved;
    if (!m_compute.device.is_cpu() || !hasLargeState())
        saved.emplace(m_step);
    m_step.setDry(!saved);
    const bool wasWhole = std::exchange(m_whole, false);
    m_feed.setHeld(true);
    std::exception_ptr failure;
    try {
        work();
    } catch (...) {
        failure = std::current_exception();
    }
    m_feed.setHeld(false);
    m_step.setDry(false);
    if (saved)
        saved->restore();
    m_whole = wasWhole;
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace stoker::engine
