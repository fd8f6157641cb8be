#pragma once

#include "core/Finding.h"
#include "core/RunStatus.h"
#include "data/ItemCache.h"

#include <set>

namespace stoker::data {

/// Makes sample n, which is a pure function of the data, the seed and n. Thread-safe.
class SampleMaker {
public:
    /// Hears once of each item that cannot be decoded, on the thread that met it.
    using FindingListener = std::function<void(const Finding&)>;

    SampleMaker(const Dataset& dataset, quint64 seed, qint64 cacheBytes, FindingListener onFinding);

    /// An item that cannot be decoded gets a seeded substitute; if none can, it throws Error. A read that fails is
    /// retried, and then throws StorageError: a substitute would make the run depend on the moment.
    [[nodiscard]] Tensors make(qint64 sample);

    [[nodiscard]] const Dataset& dataset() const { return m_dataset; }
    /// With the cache and the times filled in.
    [[nodiscard]] LoaderStatus status() const;

private:
    [[nodiscard]] std::optional<Tensors> usableItem(qint64 item);
    [[nodiscard]] Tensors readAndDecode(qint64 item);

    const Dataset& m_dataset;
    const quint64 m_seed;
    const bool m_cacheEnabled;
    const FindingListener m_onFinding;
    ItemCache m_cache;
    std::atomic<double> m_readSeconds = 0;
    std::atomic<double> m_decodeSeconds = 0;
    std::atomic<double> m_augmentSeconds = 0;
    std::mutex m_mutex;
    std::set<qint64> m_unusable; ///< Guarded by m_mutex, as is m_firstFault.
    Message m_firstFault;
};

} // namespace stoker::data
