#include "data/CacheFolder.h"

#include "core/Error.h"
#include "core/Files.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <thread>

namespace stoker::data {
namespace {

constexpr qint64 kMostAutomaticBytes = 100'000'000'000;
/// Checkpoints may need the same disk.
constexpr qint64 kBytesLeftFree = 2'000'000'000;
constexpr qint64 kBlockBytes = 4096;
/// Files get their times from a coarser clock.
constexpr qint64 kClockSlackMs = 20;
constexpr double kRestSecondsWhileSweeping = 1;
constexpr double kFirstRestSeconds = 10;
constexpr double kLongestRestSeconds = 600;

qint64 inBlocks(qint64 bytes)
{
    return (bytes + kBlockBytes - 1) / kBlockBytes * kBlockBytes;
}

qint64 freeBytesAt(QString path)
{
    struct statvfs status = {};
    while (::statvfs(QFile::encodeName(path), &status) != 0) {
        if (path == u'/')
            return 0;
        path = absolutePath("..", path);
    }
    return static_cast<qint64>(status.f_bavail) * static_cast<qint64>(status.f_frsize);
}

Error cannotWrite(const QFile& file)
{
    return Error(Message("Cannot write %1: %2.", file.fileName(), file.errorString()));
}

/// Whoever holds it for longer is sweeping a large folder, or has been suspended. A file system without locks goes
/// without.
bool lockSoon(const QFile& file)
{
    constexpr double kPatienceSeconds = 0.5;
    for (const Stopwatch clock; ::flock(file.handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;) {
        if (clock.seconds() > kPatienceSeconds)
            return false;
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return true;
}

struct CachedFile {
    std::string path;
    qint64 bytes = 0;
    qint64 usedMs = 0;
};

/// Only what is named like ours, whatever else someone has put there.
std::vector<CachedFile> cachedFilesIn(const QString& folder)
{
    static const QRegularExpression ours(R"(/[0-9a-f]{2}/[0-9a-f]{32}(-[0-9a-z]+\.tmp|\.tiles)$)");
    std::vector<CachedFile> files;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(QFile::encodeName(folder).toStdString(), error);
    for (; !error && entry != std::filesystem::recursive_directory_iterator(); entry.increment(error)) {
        struct stat status = {};
        const std::string& path = entry->path().native();
        if (ours.match(QFile::decodeName(path.c_str())).hasMatch() && ::lstat(path.c_str(), &status) == 0)
            files.push_back(
                {path, inBlocks(status.st_size), status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1'000'000});
    }
    return files;
}

} // namespace

QString defaultCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/stoker";
}

CacheFolder::CacheFolder(const QString& folder, qint64 mostBytes)
    : m_path(folder + "/tiles-1")
    , m_mostBytes(mostBytes)
    , m_startMs(QDateTime::currentMSecsSinceEpoch() - kClockSlackMs)
    , m_users(m_path + "/users")
{}

QString CacheFolder::pathOf(const QByteArray& name) const
{
    return m_path + u'/' + placeOf(name);
}

QByteArray CacheFolder::placeOf(const QByteArray& name)
{
    return name.left(2) + '/' + name + ".tiles";
}

void CacheFolder::markUsed(const QFile& file)
{
    ::futimens(file.handle(), nullptr);
    const std::scoped_lock lock(m_mutex);
    if (!m_users.isOpen())
        enrol();
}

bool CacheFolder::add(const QByteArray& name, qint64 bytes, const std::function<bool(QFile&)>& write)
{
    const QString path = pathOf(name);
    QFile file(path.section(u'.', 0, -2) + u'-' + QString::number(QRandomGenerator::system()->generate64(), 36)
               + ".tmp");
    if (const std::scoped_lock lock(m_mutex); m_sinceRefusal.seconds() < m_restSeconds)
        return false;
    try {
        const bool isReserved = reserve(file, bytes);
        std::unique_lock lock(m_mutex);
        m_refusal = {};
        m_restSeconds = isReserved ? 0 : kRestSecondsWhileSweeping;
        m_sinceRefusal = {};
        lock.unlock();
        if (!isReserved)
            return false;
        if (!write(file))
            throw cannotWrite(file);
        // It fails if the folder was deleted just now, and the next add() makes that again.
        return ::rename(QFile::encodeName(file.fileName()), QFile::encodeName(path)) == 0;
    } catch (const Error& error) {
        file.remove();
        const std::scoped_lock lock(m_mutex);
        m_restSeconds = std::clamp(2 * m_restSeconds, kFirstRestSeconds, kLongestRestSeconds);
        m_refusal = error.message();
        m_sinceRefusal = {};
        return false;
    }
}

Message CacheFolder::refusal() const
{
    const std::scoped_lock lock(m_mutex);
    return m_refusal;
}

qint64 CacheFolder::usedBytes() const
{
    QFile ledger(m_path + "/bytes");
    return ledger.open(QIODevice::ReadOnly) ? ledger.readLine().trimmed().toLongLong() : 0;
}

qint64 CacheFolder::limit() const
{
    return m_mostBytes > 0 ? m_mostBytes : std::min(kMostAutomaticBytes, (freeBytesAt(m_path) + usedBytes()) / 2);
}

void CacheFolder::prepareFolder()
{
    const std::scoped_lock lock(m_mutex);
    if (!QFileInfo::exists(m_users.fileName()) || !m_users.isOpen()) {
        makeFolder(m_path);
        // The files are the user's pictures, and are of no use in a backup.
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (QFile tag(m_path + "/CACHEDIR.TAG"); tag.open(QIODevice::WriteOnly))
            tag.write("Signature: 8a477f597d28d172789f06886806bc55\n");
        enrol();
    }
}

bool CacheFolder::reserve(QFile& file, qint64 bytes)
{
    m_isFull = false;
    prepareFolder();
    // The count may be too high after a kill or a deletion, which the next sweep puts right.
    QFile ledger(m_path + "/bytes");
    if (!ledger.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throw cannotWrite(ledger);
    if (!lockSoon(ledger))
        return false;
    bool isCounted = false;
    qint64 used = ledger.readLine().trimmed().toLongLong(&isCounted);
    const qint64 most = limit();
    const qint64 needed = inBlocks(bytes);
    // Each sweep walks the whole folder, so it makes room for many.
    if (!isCounted || used < 0 || used + needed > most)
        used = sweep(isCounted && needed <= most ? std::min(most - needed, most / 10 * 9) : most);

    const bool isFull = used + needed > most;
    m_isFull = isFull;
    const bool fits = !isFull && freeBytesAt(m_path) - needed >= kBytesLeftFree;
    constexpr int kDigits = 20;
    if (!ledger.seek(0)
        || ledger.write(QByteArray::number(used + (fits ? needed : 0)).rightJustified(kDigits) + '\n') < 0)
        throw cannotWrite(ledger);
    if (isFull)
        throw Error(Message("The cache in %1 has reached its limit of %2.", m_path, ByteCount{most}));
    if (!fits)
        throw Error(Message("The disk that holds %1 has under %2 free.", m_path, ByteCount{kBytesLeftFree}));
    ::mkdir(QFile::encodeName(QFileInfo(file).path()), S_IRWXU);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || !file.resize(bytes))
        throw cannotWrite(file);
    return true;
}

void CacheFolder::enrol()
{
    m_users.close();
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = m_startMs, .l_len = 1, .l_pid = 0};
    if (m_users.open(QIODevice::ReadWrite))
        ::fcntl(m_users.handle(), F_OFD_SETLK, &lock);
}

qint64 CacheFolder::oldestUsersStart() const
{
    const std::scoped_lock lock(m_mutex);
    for (qint64 oldest = m_startMs;;) {
        struct flock earlier = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0, .l_len = oldest, .l_pid = 0};
        if (oldest == 0 || ::fcntl(m_users.handle(), F_OFD_GETLK, &earlier) != 0 || earlier.l_type == F_UNLCK)
            return oldest;
        oldest = earlier.l_start;
    }
}

qint64 CacheFolder::sweep(qint64 wanted) const
{
    std::vector<CachedFile> files = cachedFilesIn(m_path);
    std::ranges::sort(files, {}, &CachedFile::usedMs);
    qint64 used = 0;
    for (const CachedFile& file : files)
        used += file.bytes;
    const qint64 inUseSince = oldestUsersStart();
    for (const CachedFile& file : files) {
        if (file.usedMs < inUseSince && (used > wanted || file.path.ends_with(".tmp"))
            && ::unlink(file.path.c_str()) == 0)
            used -= file.bytes;
    }
    return used;
}

} // namespace stoker::data
