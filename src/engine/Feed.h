#pragma once

#include "core/Settings.h"
#include "data/Abandonable.h"
#include "data/LoaderTuner.h"
#include "engine/Residence.h"
#include "engine/team/Seat.h"

namespace stoker::engine {

/// How much memory the cache should be allowed now. It grows to `share` of what it could have, and gives memory back
/// only once little is left.
[[nodiscard]] qint64 cacheBudget(qint64 cachedBytes, qint64 availableBytes, double share);

/// What a run with these settings allows its cache, given that it holds `cachedBytes` and the rest is as it is now.
[[nodiscard]] qint64 memoryForCache(const Settings& settings, qint64 cachedBytes);

[[nodiscard]] data::CacheFolder cacheFolderOf(const Settings& settings);

/// Brings a trainer its batches: from a loader, which it keeps tuned and within its memory; or, once the whole set has
/// been decoded and fits there, from the device itself. Both give the same bytes. One thread calls it, but for
/// status().
class Feed {
public:
    Feed(std::shared_ptr<const data::Dataset> dataset, const Settings& settings, DataPlace place, int batchesPerStep,
         const Seat& seat = {});

    /// Waits for the seat's share of the batch that begins with that sample. Throws like Loader::next().
    [[nodiscard]] data::Tensors batch(qint64 firstSample, int size, const std::stop_token& stop);
    /// Makes it on this thread and on the host. Beyond `distinct` samples, it repeats those.
    [[nodiscard]] data::Tensors makeBatch(qint64 firstSample, qint64 size,
                                          qint64 distinct = std::numeric_limits<qint64>::max());

    /// Frees the queue and the device's memory.
    void release();
    /// Keeps the set on the host from now on. Returns whether that has freed any of the device's memory.
    bool leaveDevice() { return m_residence.giveUp(); }
    /// Starts with what an earlier feed had in memory, as far as it may.
    void adopt(data::DecodedItems items);
    /// While held, the loader leaves the cores alone.
    void setHeld(bool held);
    /// Checks, at low priority, the items that no sample has needed yet.
    void startSurvey();

    [[nodiscard]] data::SampleMaker& maker() { return *m_maker; }
    [[nodiscard]] Findings takeFindings();
    [[nodiscard]] LoaderStatus status() const;

private:
    void openLoader(qint64 firstSample, int size, int gap);
    void closeLoader();
    [[nodiscard]] bool hasSettled() const;
    void tune();
    void fitMemory();

    const Settings m_settings;
    const int m_batchesPerStep;
    const Seat m_seat;
    const bool m_trainsOnCpu;
    const std::shared_ptr<data::SampleMaker> m_maker;
    Residence m_residence;
    std::mutex m_budgetMutex;
    std::atomic<qint64> m_batchesGiven = 0;
    qint64 m_nextSample = 0; ///< The loader's.
    int m_batchSize = 0;
    Findings m_findings;

    mutable std::mutex m_mutex; ///< Guards changes of the next three, and their use by other threads.
    std::unique_ptr<data::Loader> m_loader;
    std::optional<data::LoaderTuner> m_tuner;
    LoaderWork m_workAtTuning;

    std::optional<data::AbandonableThread> m_survey;
    std::jthread m_tuning;
};

} // namespace stoker::engine
