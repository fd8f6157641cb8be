#pragma once

#include "data/DiskCache.h"
#include "data/ItemCache.h"
#include "data/ItemLedger.h"

#include <stop_token>

namespace stoker::data {

/// With neither memory nor a folder, the cache is off.
struct CacheOptions {
    std::optional<qint64> memoryBytes = {};
    QString folder = {};  ///< For the items that the memory has no room for.
    qint64 diskBytes = 0; ///< As CacheFolder takes it.
};

/// What a SampleMaker held in memory.
struct DecodedItems {
    std::shared_ptr<const Dataset> dataset = {};
    std::unordered_map<qint64, Tensors> items = {};
};

/// Makes sample n, which is a pure function of the data, the seed and n, whichever cache it comes from. Thread-safe.
class SampleMaker {
public:
    SampleMaker(std::shared_ptr<const Dataset> dataset, quint64 seed, const CacheOptions& options = {});

    /// An item that cannot be decoded, or was deleted, gets a seeded substitute; if all do, it throws Error. Any other
    /// read that fails is retried, and then throws StorageError: a substitute would make the run depend on the moment.
    [[nodiscard]] Tensors make(qint64 sample);
    /// Whether cutBatch() is the way to go: samples are only cuts, and of late they have all come from the caches.
    [[nodiscard]] bool cutsBatches() const;
    /// What collating make()'s samples gives, with each cut straight into its place, and their tiles read together.
    /// It needs an earlier make(). Throws Cancelled rather than decode after a stop.
    [[nodiscard]] Tensors cutBatch(qint64 firstSample, int size, const std::stop_token& stop);
    /// The item that make() used.
    [[nodiscard]] qint64 itemOf(qint64 sample) const { return m_ledger.usableItemOf(m_seed, sample); }
    /// The random numbers that make() used.
    [[nodiscard]] Random randomOf(qint64 sample) const
    {
        return {m_seed, RandomStream::Sample, static_cast<quint64>(sample)};
    }
    /// A decoded item, or nothing if it is unusable. Throws StorageError.
    [[nodiscard]] std::optional<Tensors> whole(qint64 item);

    /// Glances at every item that no sample has needed yet, so that faults are known before their turn.
    void survey(const std::stop_token& stop);

    void setMemoryBudget(qint64 bytes) { m_ledger.noteEvicted(m_memory.setBudget(bytes)); }
    /// What the system has room for of the tiles on disk.
    void setPageCacheBytes(qint64 bytes);
    [[nodiscard]] DecodedItems takeDecoded() { return {m_dataset, m_memory.take()}; }
    /// Keeps those that this set would decode alike. The caller knows that their files have not changed.
    void adopt(DecodedItems earlier);

    /// What has turned up since the last call.
    [[nodiscard]] Findings takeFindings() { return m_ledger.takeFindings(); }
    [[nodiscard]] const Dataset& dataset() const { return *m_dataset; }
    /// With the cache and the work filled in.
    [[nodiscard]] LoaderStatus status() const;

private:
    void book(LoaderWork work);
    [[nodiscard]] Tensors sampleOf(qint64 sample, LoaderWork& work);
    [[nodiscard]] Tensors emptyBatch(int size) const;
    [[nodiscard]] DiskCache::Entry findOnDisk(qint64 item);
    [[nodiscard]] bool staysOnDisk(const DiskCache::Entry& entry) const;
    [[nodiscard]] Tensors partsOf(qint64 item, Random& random, LoaderWork& work);
    [[nodiscard]] Tensors fetch(qint64 item, const DiskCache::Entry& entry, LoaderWork& work);
    [[nodiscard]] std::optional<Tensors> readTiles(qint64 item, const DiskCache::Entry& entry, const Cuts& cuts,
                                                   LoaderWork& work);

    const std::shared_ptr<const Dataset> m_dataset;
    const quint64 m_seed;
    ItemCache m_memory;
    const std::unique_ptr<DiskCache> m_disk;
    std::atomic<bool> m_isOnlyCut; ///< What the data set promises, until a sample shows otherwise.
    std::once_flag m_patternTaken;
    Tensors m_pattern; ///< The first sample of such a set, for its shapes and types.
    const bool m_isCacheOn;
    std::atomic<double> m_samplesAtLastFetch = 0;
    ItemLedger m_ledger;
};

} // namespace stoker::data
