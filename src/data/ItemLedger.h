#pragma once

#include "core/Finding.h"
#include "core/RunStatus.h"
#include "data/CacheFolder.h"
#include "data/Dataset.h"

namespace stoker::data {

/// What has become of each item of a set, what that has cost, and what the user has yet to hear of it. Thread-safe.
class ItemLedger {
public:
    /// Unusable items are named up to this many, and then only counted.
    static constexpr qint64 kMostItemsNamed = 100;

    /// `dataset` must outlive this.
    explicit ItemLedger(const Dataset& dataset);

    /// The set's own choice for that sample, or a seeded substitute if that is unusable. Throws Error if all are.
    [[nodiscard]] qint64 usableItemOf(quint64 seed, qint64 sample) const;
    [[nodiscard]] bool isUnseen(qint64 item) const;
    [[nodiscard]] bool isUnusable(qint64 item) const;

    /// `bytes` are those of the decoded item.
    void noteCached(qint64 item, qint64 bytes);
    /// `refuser` is the folder that had no room for it, if there is one.
    void noteUncached(qint64 item, qint64 bytes, const CacheFolder* refuser);
    void noteEvicted(const std::vector<qint64>& items);
    void reject(qint64 item, const Error& cause);
    void noteSurveyEnded();

    void book(const LoaderWork& work);
    /// What is cached so far was no work of this loader.
    void forgetFilling();
    [[nodiscard]] double samplesBooked() const;

    /// What has turned up since the last call.
    [[nodiscard]] Findings takeFindings();
    /// With the work, and all of the cache that follows from the items.
    [[nodiscard]] LoaderStatus status() const;

private:
    enum class State : char { Unseen, Decoded, Cached, Unusable };

    void noteDecoded(qint64 item, qint64 bytes, State state);
    void setState(qint64 item, State state);

    const Dataset& m_dataset;

    mutable std::mutex m_mutex; ///< Guards the rest.
    std::vector<State> m_states;
    qint64 m_unusable = 0;
    qint64 m_measuredItems = 0;
    qint64 m_measuredBytes = 0;
    LoaderStatus m_status;
    Message m_firstFault;
    bool m_hasToldOfDisk = false;
    Findings m_findings;
};

} // namespace stoker::data
