#pragma once

#include <QString>

#include <optional>

namespace stoker::workspace {

/// What a lock guards. Each is one byte of a run's lock file; the values are part of the format.
enum class LockedPart { Ownership = 0, Record = 1 };

/// An open-file-description lock: it excludes other threads as well as other processes, and dies with its process.
class FileLock {
public:
    /// Both create the file if need be, and throw StorageError if it cannot be opened or locked.
    [[nodiscard]] static std::optional<FileLock> tryTake(const QString& path, LockedPart part);
    [[nodiscard]] static FileLock waitFor(const QString& path, LockedPart part);
    /// Takes no lock, and needs no right to write.
    [[nodiscard]] static bool isHeld(const QString& path, LockedPart part);

    /// Whether `path` still leads to the file that is locked.
    [[nodiscard]] bool isOn(const QString& path) const;

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    FileLock(const QString& path, LockedPart part);

    int m_descriptor = -1;
    LockedPart m_part;
};

} // namespace stoker::workspace
