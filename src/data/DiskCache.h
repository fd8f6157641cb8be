#pragma once

#include "data/CacheFolder.h"
#include "data/Dataset.h"
#include "data/DirectReader.h"
#include "data/TileReading.h"

#include <QHash>

#include <memory>
#include <unordered_map>

namespace stoker::data {

/// The decoded items of one set, as tiles in a CacheFolder. An item's name there covers the decoders, the set's
/// signature and the path, size and times of its files, so a file that has changed is never found. No failure here is
/// an error: the item is then decoded again. Thread-safe.
class DiskCache {
public:
    struct Entry {
        QByteArray name;                               ///< Empty if the item cannot be cached.
        std::shared_ptr<const TileLayout> layout = {}; ///< Null unless it is cached.
    };
    struct Request {
        qint64 item;
        Entry entry;
        Cuts cuts;
        qint64 index; ///< Its place in the batch.
    };

    /// `dataset` must outlive this.
    DiskCache(const Dataset& dataset, const QString& folder, qint64 mostBytes);

    /// The item's files are looked at only until it has been found once.
    [[nodiscard]] Entry find(qint64 item);
    /// With no cuts, the whole item. An entry that fails is forgotten. Adds to `bytesRead`.
    [[nodiscard]] std::optional<Tensors> read(qint64 item, const Entry& entry, const Cuts& cuts, qint64& bytesRead);
    /// The same straight into a batch. Returns the places that it could not fill.
    [[nodiscard]] std::vector<qint64> readInto(const Tensors& batch, std::span<const Request> requests,
                                               qint64& bytesRead);
    /// The share of the items that readInto() reads through the page cache, which then keeps them. More would only push
    /// each other out, so the others are read directly. Every process picks the same.
    void setBufferedShare(double share) { m_bufferedShare = share; }
    /// `entry` is what find() gave before the item's files were read. Returns whether it is cached now.
    bool store(qint64 item, const Entry& entry, const Tensors& decoded);

    /// Of the items of this set that it has met.
    [[nodiscard]] qint64 bytes() const;
    [[nodiscard]] const CacheFolder& folder() const { return m_folder; }

private:
    [[nodiscard]] QByteArray nameOf(qint64 item) const;
    Entry remember(qint64 item, const QByteArray& name, TileLayout layout);
    [[nodiscard]] bool finish(qint64 item, const Entry& entry, TileReading& reading, bool isSparse, qint64& bytesRead);

    const Dataset& m_dataset;
    const QByteArray m_signature;
    CacheFolder m_folder;
    DirectReader m_direct;
    std::atomic<double> m_bufferedShare = 1;

    mutable std::mutex m_mutex;
    std::unordered_map<qint64, Entry> m_entries;
    QHash<QByteArray, std::shared_ptr<const TileLayout>> m_layouts; ///< Most items share theirs with many others.
    qint64 m_bytes = 0;
};

} // namespace stoker::data
