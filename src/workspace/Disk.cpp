#include "workspace/Disk.h"

#include "core/Error.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace stoker::workspace {
namespace {

constexpr qint64 kNsPerSecond = 1'000'000'000;
constexpr qint64 kNsPerMs = 1'000'000;

qint64 toNanoseconds(const timespec& time)
{
    return time.tv_sec * kNsPerSecond + time.tv_nsec;
}

} // namespace

std::optional<FileStamp> FileStamp::of(const QString& path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return FileStamp{.inode = status.st_ino,
                     .bytes = status.st_size,
                     .modifiedNs = toNanoseconds(status.st_mtim),
                     .changedNs = toNanoseconds(status.st_ctim),
                     .isFolder = S_ISDIR(status.st_mode)};
}

QString FileStamp::toText() const
{
    return QString::number(inode) + ':' + QString::number(bytes) + ':' + QString::number(modifiedNs) + ':'
           + QString::number(changedNs);
}

bool FileStamp::isSettled() const
{
    // Times come from the kernel's coarse clock, and some file systems keep only even seconds.
    const qint64 tickMs = modifiedNs % kNsPerSecond == 0 ? 2100 : 50;
    return std::abs(QDateTime::currentMSecsSinceEpoch() - modifiedNs / kNsPerMs) > tickMs;
}

QStringList listFolder(const QString& path)
{
    QStringList names;
    std::error_code error;
    std::filesystem::directory_iterator entry(QFile::encodeName(path).toStdString(), error);
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error))
        names << QFile::decodeName(entry->path().filename().c_str());
    if (error && error != std::errc::no_such_file_or_directory)
        throw StorageError(Message("Cannot list the folder %1: %2.", path, qt_error_string(error.value())));
    return names;
}

QString freePath(const QString& stem, const QString& suffix)
{
    QString path = stem + suffix;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number) + suffix;
    return path;
}

bool isOnLocalDisk(const QString& path)
{
    constexpr quint32 kZfs = 0x2FC12FC1;
    constexpr quint32 kBcachefs = 0xCA451A4E;
    constexpr quint32 kNtfs3 = 0x7366746E;
    constexpr quint32 kExfat = 0x2011BAB0;
    constexpr auto kLocal = std::to_array<quint32>(
        {EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC, BTRFS_SUPER_MAGIC, F2FS_SUPER_MAGIC, TMPFS_MAGIC, OVERLAYFS_SUPER_MAGIC,
         ECRYPTFS_SUPER_MAGIC, MSDOS_SUPER_MAGIC, kZfs, kBcachefs, kNtfs3, kExfat});
    struct statfs status = {};
    return ::statfs(QFile::encodeName(path).constData(), &status) == 0
           && std::ranges::find(kLocal, static_cast<quint32>(status.f_type)) != kLocal.end();
}

QString nearestExisting(const QString& path)
{
    QFileInfo candidate(path);
    while (!candidate.exists() && !candidate.isRoot())
        candidate.setFile(candidate.absolutePath());
    return candidate.absoluteFilePath();
}

} // namespace stoker::workspace
