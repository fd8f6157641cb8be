#pragma once

#include "core/Finding.h"
#include "core/RunStatus.h"
#include "data/Dataset.h"
#include "data/ItemCache.h"

#include <set>

namespace stoker::data {

/// Makes sample n, which is a pure function of the data, the seed and n. Thread-safe.
class SampleMaker {
public:
    SampleMaker(std::shared_ptr<const Dataset> dataset, quint64 seed, qint64 cacheBytes);

    /// An item that cannot be decoded, or was deleted, gets a seeded substitute; if all do, it throws Error. Any other
    /// read that fails is retried, and then throws StorageError: a substitute would make the run depend on the moment.
    [[nodiscard]] Tensors make(qint64 sample);
    /// The item that make() used.
    [[nodiscard]] qint64 itemOf(qint64 sample);

    /// One for each item that was found unusable since the last call.
    [[nodiscard]] Findings takeFindings();
    [[nodiscard]] const Dataset& dataset() const { return *m_dataset; }
    /// With the cache and the times filled in.
    [[nodiscard]] LoaderStatus status() const;

private:
    [[nodiscard]] Tensors readAndDecode(qint64 item);

    const std::shared_ptr<const Dataset> m_dataset;
    const quint64 m_seed;
    const bool m_cacheEnabled;
    ItemCache m_cache;
    std::atomic<double> m_readSeconds = 0;
    std::atomic<double> m_decodeSeconds = 0;
    std::atomic<double> m_augmentSeconds = 0;
    std::mutex m_mutex;
    // Guarded by m_mutex.
    std::set<qint64> m_unusable;
    Message m_firstFault;
    Findings m_findings;
};

} // namespace stoker::data
