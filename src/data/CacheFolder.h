#pragma once

#include "core/Message.h"
#include "core/Stopwatch.h"

#include <QFile>

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>

namespace stoker::data {

/// The user's cache folder for Stoker.
[[nodiscard]] QString defaultCacheFolder();

/// Files by name within a limit of size, which any number of processes share. Any of them may be killed, and any of
/// the files deleted, at any moment. Thread-safe.
///
/// To make room it removes the files that have gone unused longest, but none that was used since the oldest living
/// user began. So a set that is too large fills the folder once, and neither it nor a rival makes it thrash.
class CacheFolder {
public:
    /// With a `mostBytes` of 0, half of what the disk has free, up to 100 GB. Nothing is created until it is used.
    CacheFolder(const QString& folder, qint64 mostBytes);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// `name` is 32 hexadecimal digits.
    [[nodiscard]] QString pathOf(const QByteArray& name) const;
    /// The same within path().
    [[nodiscard]] static QByteArray placeOf(const QByteArray& name);
    /// Keeps the file from being removed while this object lives.
    void markUsed(const QFile& file);
    /// Lets `write` fill a file of that size, which appears whole or not at all. Returns whether it did.
    bool add(const QByteArray& name, qint64 bytes, const std::function<bool(QFile&)>& write);

    /// Why the last add() failed, if it did. After a failure they are refused for a while.
    [[nodiscard]] Message refusal() const;
    /// Whether that was for the limit of size.
    [[nodiscard]] bool isFull() const { return m_isFull; }
    /// As last counted by any process.
    [[nodiscard]] qint64 usedBytes() const;
    [[nodiscard]] qint64 limit() const;

private:
    /// Counts the file in and gives it its full size, or throws Error. Returns false while another user is sweeping.
    [[nodiscard]] bool reserve(QFile& file, qint64 bytes);
    void prepareFolder();
    void enrol();
    [[nodiscard]] qint64 oldestUsersStart() const;
    /// Removes files until `wanted` bytes are left, as far as it may. Returns what is left.
    [[nodiscard]] qint64 sweep(qint64 wanted) const;

    const QString m_path;
    const qint64 m_mostBytes;
    const qint64 m_startMs;

    mutable std::mutex m_mutex;
    QFile m_users; ///< Each user holds a lock on the byte that is its start, in milliseconds.
    Message m_refusal;
    std::atomic<bool> m_isFull = false;
    Stopwatch m_sinceRefusal;
    double m_restSeconds = 0; ///< From then on, in which nothing is added.
};

} // namespace stoker::data
