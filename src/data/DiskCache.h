#pragma once

#include "data/CacheFolder.h"
#include "data/Dataset.h"
#include "data/TileFile.h"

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
        qint64 reach = 0;                              ///< The bytes of all items that were met up to this one.
    };
    struct Request {
        qint64 item;
        Entry entry;
        Cuts cuts; ///< With none, the whole item.
    };

    /// `dataset` must outlive this.
    DiskCache(const Dataset& dataset, const QString& folder, qint64 mostBytes);

    /// The item's files are looked at only until it has been found once.
    [[nodiscard]] Entry find(qint64 item);
    /// Of an item that has been found or stored, without a look at any file.
    [[nodiscard]] Entry known(qint64 item) const;
    /// An entry that fails is forgotten. Adds to `bytesRead`.
    [[nodiscard]] std::optional<Tensors> read(const Request& request, qint64& bytesRead);
    /// The same for direct entries, which costs far less than reading them one by one. It stops short of the request
    /// that would take it past `mostBytes`, unless that is the first.
    [[nodiscard]] std::vector<std::optional<Tensors>> readTogether(std::span<const Request> requests, qint64 mostBytes,
                                                                   qint64& bytesRead);
    /// `entry` is what find() gave before the item's files were read. Returns whether it is cached now.
    bool store(qint64 item, const Entry& entry, const Tensors& decoded);

    /// The first items, up to so many bytes, are read through the system's cache, which then keeps them. The others
    /// would only push each other out, so they are read directly.
    void setSystemsShare(qint64 bytes) { m_systemsShare = bytes; }
    [[nodiscard]] bool isDirect(const Entry& entry) const { return entry.layout && entry.reach > m_systemsShare; }
    [[nodiscard]] bool hasDirectEntries() const { return bytes() > m_systemsShare; }

    /// Of the items of this set that it has met.
    [[nodiscard]] qint64 bytes() const { return m_bytes; }
    [[nodiscard]] const CacheFolder& folder() const { return m_folder; }

private:
    [[nodiscard]] QByteArray nameOf(qint64 item) const;
    Entry remember(qint64 item, const QByteArray& name, TileLayout layout);
    [[nodiscard]] std::optional<Tensors> finish(const Request& request, TileReading reading, qint64& bytesRead);

    const Dataset& m_dataset;
    const QByteArray m_signature;
    CacheFolder m_folder;
    DirectReader m_direct;
    std::atomic<qint64> m_systemsShare = std::numeric_limits<qint64>::max();
    std::atomic<qint64> m_bytes = 0;

    mutable std::mutex m_mutex;
    std::unordered_map<qint64, Entry> m_entries;
    QHash<QByteArray, std::shared_ptr<const TileLayout>> m_layouts; ///< Most items share theirs with many others.
};

} // namespace stoker::data
