#include "engine/Feed.h"

#include "core/Ticker.h"
#include "engine/EngineSettings.h"
#include "engine/Memory.h"
#include "monitor/Machine.h"

#include <ATen/Parallel.h>

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cmath>

namespace stoker::engine {
namespace {

constexpr std::chrono::milliseconds kTuningInterval(400);
constexpr double kBytesPerGb = 1e9;
/// When this step draws its data, the one before has taken all the memory that a step needs.
constexpr qint64 kSettlingSteps = 2;

qint64 toBytes(double gigabytes)
{
    return static_cast<qint64>(std::ceil(gigabytes * kBytesPerGb));
}

QString cachePathOf(const Settings& settings)
{
    return settings[kCacheFolder].isEmpty() ? data::defaultCacheFolder() : settings[kCacheFolder];
}

data::CacheOptions cacheOptions(const Settings& settings)
{
    if (settings[kCache] == "off")
        return {};
    return {.memoryBytes = 0,
            .folder = settings[kCache] == "auto" ? cachePathOf(settings) : QString(),
            .diskBytes = toBytes(settings[kCacheDisk])};
}

qint64 pageCacheForTiles(const Settings& settings, qint64 availableBytes)
{
    if (settings[kCacheReads] == "auto")
        return availableBytes / 4 * 3; // The rest is for the program's code, and for other files.
    return settings[kCacheReads] == "direct" ? 0 : std::numeric_limits<qint64>::max();
}

qint64 budgetWithin(const Settings& settings, qint64 cachedBytes, qint64 availableBytes)
{
    if (settings[kCache] == "off")
        return 0;
    const qint64 limit = toBytes(settings[kCacheMemory]);
    const qint64 budget = cacheBudget(cachedBytes, availableBytes, limit > 0 ? 0.8 : 0.5);
    return limit > 0 ? std::min(budget, limit) : budget;
}

} // namespace

qint64 cacheBudget(qint64 cachedBytes, qint64 availableBytes, double share)
{
    const qint64 all = cachedBytes + availableBytes;
    const auto fair = static_cast<qint64>(share * static_cast<double>(all));
    return availableBytes < all / 8 ? fair : std::max(fair, cachedBytes);
}

qint64 memoryForCache(const Settings& settings, qint64 cachedBytes)
{
    return budgetWithin(settings, cachedBytes, monitor::availableMemory());
}

data::CacheFolder cacheFolderOf(const Settings& settings)
{
    return {cachePathOf(settings), toBytes(settings[kCacheDisk])};
}

Feed::Feed(std::shared_ptr<const data::Dataset> dataset, const Settings& settings, DataPlace place, int batchesPerStep,
           const Seat& seat)
    : m_settings(settings)
    , m_batchesPerStep(batchesPerStep)
    , m_seat(seat)
    , m_trainsOnCpu(place.device.is_cpu())
    , m_maker(std::make_shared<data::SampleMaker>(std::move(dataset), settings[kSeed], cacheOptions(settings)))
    , m_residence(m_maker, settings[kCache] == "auto" ? std::move(place) : DataPlace())
{
    fitMemory();
    m_tuning = startTicker(kTuningInterval, [this, cached = 0.0]() mutable {
        tune();
        fitMemory();
        // The allocator keeps the buffers of decoding that were freed between cached items.
        if (const double now = m_maker->status().work.newlyCached; now != std::exchange(cached, now))
            ::malloc_trim(0);
    });
}

data::Tensors Feed::batch(qint64 firstSample, int size, const std::stop_token& stop)
{
    if (++m_batchesGiven == kSettlingSteps * m_batchesPerStep)
        fitMemory();
    const qint64 first = firstSample + m_seat.firstOf(size);
    const auto own = static_cast<int>(m_seat.sizeOf(size));
    if (m_residence.bytes() > 0)
        return m_residence.batch(first, own);
    if (!m_loader || first != m_nextSample || size != m_batchSize)
        openLoader(first, own, size - own);
    try {
        data::Tensors batch = m_loader->next(stop);
        m_nextSample += size;
        if (const auto warning = hasSettled() ? m_residence.advance(batch, first, own, stop) : std::nullopt)
            m_findings.push_back(*warning);
        if (m_residence.bytes() > 0)
            closeLoader();
        return batch;
    } catch (const StorageError&) {
        closeLoader();
        throw;
    }
}

data::Tensors Feed::makeBatch(qint64 firstSample, qint64 size, qint64 distinct)
{
    std::vector<data::Tensors> samples;
    for (qint64 index = 0; index < size; ++index)
        samples.push_back(index < distinct ? m_maker->make(firstSample + index)
                                           : data::Tensors(samples[index - distinct]));
    return m_maker->dataset().collate(samples);
}

void Feed::release()
{
    closeLoader();
    m_residence.release();
    m_batchesGiven = 0;
}

void Feed::adopt(data::DecodedItems items)
{
    if (m_settings[kCache] == "off")
        return;
    const std::scoped_lock lock(m_budgetMutex);
    m_maker->adopt(std::move(items));
}

void Feed::setHeld(bool held)
{
    if (m_loader)
        m_loader->setHeld(held);
}

void Feed::startSurvey()
{
    m_survey.emplace([maker = m_maker](const std::stop_token& stop) {
        constexpr int kNiceness = 15;
        ::setpriority(PRIO_PROCESS, ::gettid(), kNiceness);
        maker->survey(stop);
    });
}

Findings Feed::takeFindings()
{
    Findings findings = m_maker->takeFindings();
    append(findings, std::exchange(m_findings, {}));
    return findings;
}

LoaderStatus Feed::status() const
{
    const std::scoped_lock lock(m_mutex);
    LoaderStatus status = m_loader ? m_loader->status() : m_maker->status();
    status.cache.deviceBytes = m_residence.bytes();
    return status;
}

void Feed::openLoader(qint64 firstSample, int size, int gap)
{
    closeLoader();
    const monitor::Machine machine = monitor::probeMachine();
    const bool areCoresTaken = m_trainsOnCpu && at::get_num_threads() >= machine.cores;
    const std::scoped_lock lock(m_mutex);
    m_tuner.emplace(data::LoaderLimits{.cores = machine.cores,
                                       .fixedWorkers = static_cast<int>(m_settings[kWorkers]),
                                       .batchSize = size,
                                       .leastCapacity = std::max(data::LoaderSize().capacity, 2 * m_batchesPerStep),
                                       .memoryBytes = machine.memoryAvailable / 8 / m_seat.localCount});
    m_loader = std::make_unique<data::Loader>(
        m_maker, data::LoaderOptions{firstSample, size, m_tuner->size(), gap, areCoresTaken});
    m_nextSample = firstSample;
    m_batchSize = size + gap;
}

void Feed::closeLoader()
{
    std::unique_lock lock(m_mutex);
    const std::unique_ptr<data::Loader> spent = std::move(m_loader);
    lock.unlock();
}

bool Feed::hasSettled() const
{
    return m_batchesGiven >= kSettlingSteps * m_batchesPerStep;
}

void Feed::tune()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_loader)
        return;
    const LoaderStatus now = m_maker->status();
    const data::LoaderSize before = m_tuner->size();
    m_tuner->observe(m_loader->takeLoad(), now.work - std::exchange(m_workAtTuning, now.work),
                     now.cache.largestItemBytes);
    try {
        if (m_tuner->size() != before)
            m_loader->resize(m_tuner->size());
    } catch (const std::system_error&) {
        return; // The system allows no more threads, and those that there are go on.
    }
}

void Feed::fitMemory()
{
    const std::scoped_lock lock(m_budgetMutex);
    // The processes on one machine are taken to hold as much as each other.
    const qint64 cached = m_maker->status().cache.memoryBytes * m_seat.localCount;
    const qint64 available = monitor::availableMemory();
    qint64 budget = budgetWithin(m_settings, cached, available);
    if (!hasSettled())
        budget = std::min(budget, cacheBudget(cached, available, /*share=*/0.125));
    m_maker->setMemoryBudget(budget / m_seat.localCount);
    m_maker->setPageCacheBytes(pageCacheForTiles(m_settings, available));
}

} // namespace stoker::engine
