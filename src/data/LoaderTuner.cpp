#include "data/LoaderTuner.h"

#include <algorithm>
#include <cmath>

namespace stoker::data {
namespace {

constexpr double kNotableWait = 0.01;
constexpr double kBusyShare = 0.7;
constexpr double kLightShare = 0.2;
constexpr int kBurstBatches = 8;
/// Only small batches are worth a deeper queue: steps on larger ones are too long to feel an interruption.
constexpr qint64 kMostBytesForBursts = 32 << 20;
constexpr double kSecondsBeforeFewerWorkers = 3;
constexpr double kSecondsBeforeShorterQueue = 60;
/// Fewer would not show the rate: those in the making when it began belong to the number before.
constexpr double kJobsOfAWorkerInAStint = 2;
constexpr double kLeastStintSeconds = 0.7;
/// The share of the gain in workers that must show in the rate.
constexpr double kLeastYield = 0.15;
constexpr double kSecondsBeforeAnotherTry = 30;
/// A file, its decoded pixels and a converted copy.
constexpr qint64 kCopiesWhileDecoding = 3;

int roundedUp(double count)
{
    return static_cast<int>(std::ceil(count));
}

int oneForEachCore(const LoaderLimits& limits)
{
    return std::clamp(roundedUp(limits.cores), 2, 8);
}

} // namespace

LoaderTuner::LoaderTuner(const LoaderLimits& limits)
    : m_limits(limits)
    // The first pass decodes everything, and the first step waits for it.
    , m_size{limits.fixedWorkers > 0 ? limits.fixedWorkers : oneForEachCore(limits), limits.leastCapacity}
{}

void LoaderTuner::observe(const LoaderLoad& load, const LoaderWork& work, qint64 largestItemBytes)
{
    if (load.seconds <= 0 || load.isIdle)
        return;
    if (load.waitSeconds < kNotableWait * load.seconds) {
        shrink(load);
    } else {
        m_calmSeconds = m_mostBusy = m_fullSeconds = 0;
        m_isLight = false;
        if (load.busySeconds < kBusyShare * m_size.workers * load.seconds)
            m_size.capacity *= 2;
        else
            fitWorkers(load, work);
    }

    const auto fitting = [this](qint64 bytes) {
        return static_cast<int>(
            std::min<qint64>(m_limits.memoryBytes / std::max<qint64>(bytes, 1), kMostCapacity + kMostWorkers));
    };
    const int mostWorkers = std::clamp(fitting(kCopiesWhileDecoding * largestItemBytes), 1, kMostWorkers);
    m_size.workers = m_limits.fixedWorkers > 0 ? m_limits.fixedWorkers : std::min(m_size.workers, mostWorkers);
    // Every worker needs a place in the queue for what it makes.
    int wanted = std::max(m_size.capacity, 2 + m_size.workers / (load.isCutWhole ? 1 : m_limits.batchSize));
    if (m_isLight && load.batchBytes * 2 * kBurstBatches <= kMostBytesForBursts)
        wanted = std::max(wanted, 2 * kBurstBatches);
    m_size.capacity = std::max(m_limits.leastCapacity, std::min({wanted, kMostCapacity, fitting(load.batchBytes)}));
    m_size.refill = m_isLight ? std::clamp(m_size.capacity / 2, 1, kBurstBatches) : 1;
}

void LoaderTuner::fitWorkers(const LoaderLoad& load, const LoaderWork& work)
{
    int& workers = m_size.workers;
    m_restSeconds -= load.seconds;
    m_stint.workers = workers;
    m_stint.seconds += load.seconds;
    m_stint.work += work;
    const int samplesOfAJob = load.isCutWhole ? m_limits.batchSize : 1;
    if (m_stint.seconds < kLeastStintSeconds || m_stint.work.samples < kJobsOfAWorkerInAStint * samplesOfAJob * workers)
        return;

    // Readers that a disk cannot serve only delay the batch that is needed next, and make its head seek. So every
    // number beyond the cores is tried against the one before: upwards until that fails, then downwards, and so on.
    const Stint now = std::exchange(m_stint, {});
    const int cores = roundedUp(m_limits.cores);
    if (const std::optional<Stint> before = std::exchange(m_beforeTrial, std::nullopt)) {
        const Stint& few = m_triesFewer ? now : *before;
        const Stint& many = m_triesFewer ? *before : now;
        // A limit may have kept the number as it was.
        const bool manyPay =
            many.workers > few.workers
            && many.rate() / few.rate() - 1 >= kLeastYield * (many.workers - few.workers) / few.workers;
        if (manyPay == m_triesFewer) {
            workers = std::max(before->workers, cores);
            m_restSeconds = kSecondsBeforeAnotherTry;
            m_triesFewer = !m_triesFewer;
            return;
        }
    }
    const bool isResting = m_restSeconds > 0;
    m_triesFewer = m_triesFewer && workers > cores;
    const int most = isResting ? std::clamp(cores, workers, 2 * workers) : 2 * workers;
    workers = m_triesFewer && !isResting ? std::max(cores, workers / 2)
                                         : std::clamp(usefulWorkers(now.work), std::max(1, workers - 1), most);
    if (!isResting && (m_triesFewer || workers > std::max(now.workers, cores)))
        m_beforeTrial = now;
}

int LoaderTuner::usefulWorkers(const LoaderWork& work) const
{
    // Reading counts as waiting only beyond the processor time that it can have taken.
    const double computing = std::max(work.decodeSeconds + work.augmentSeconds, work.cpuSeconds);
    return roundedUp(m_limits.cores * std::clamp(work.seconds() / std::max(computing, 1e-9), 1.0, double{kMostWorkers})
                     - 0.25);
}

void LoaderTuner::shrink(const LoaderLoad& load)
{
    m_mostBusy = std::max(m_mostBusy, load.busySeconds / load.seconds);
    m_calmSeconds += load.seconds;
    if (m_calmSeconds >= kSecondsBeforeFewerWorkers) {
        const int needed = std::max(1, roundedUp(m_mostBusy / kBusyShare));
        m_size.workers = std::clamp(needed, (m_size.workers + 1) / 2, m_size.workers);
        // A worker that takes one core stalls the compute threads on all, so light work is done rarely, on all at once.
        m_isLight = m_mostBusy < kLightShare * oneForEachCore(m_limits);
        if (m_isLight)
            m_size.workers = std::max(m_size.workers, oneForEachCore(m_limits));
        m_calmSeconds = m_mostBusy = m_restSeconds = 0;
        m_stint = {};
        m_beforeTrial.reset();
        m_triesFewer = false;
    }
    m_fullSeconds = 2 * load.fewestReady > m_size.capacity ? m_fullSeconds + load.seconds : 0;
    if (m_fullSeconds >= kSecondsBeforeShorterQueue) {
        m_size.capacity = m_size.capacity * 3 / 4;
        m_fullSeconds = 0;
    }
}

} // namespace stoker::data
