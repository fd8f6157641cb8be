#include "workspace/FileLock.h"

#include "core/Error.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace stoker::workspace {
namespace {

struct flock lockRange(short type, LockedPart part)
{
    struct flock range = {};
    range.l_type = type;
    range.l_whence = SEEK_SET;
    range.l_start = static_cast<off_t>(part);
    range.l_len = 1;
    return range;
}

[[noreturn]] void throwCannotLock(const QString& path, int error)
{
    throw StorageError(Message("Cannot lock %1: %2. A run's folder must be writable, on a disk that supports locks.",
                               path, qt_error_string(error)));
}

} // namespace

FileLock::FileLock(const QString& path, LockedPart part)
    : m_part(part)
{
    const QByteArray name = QFile::encodeName(path);
    m_descriptor = ::open(name.constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (m_descriptor < 0)
        throwCannotLock(path, errno);
}

std::optional<FileLock> FileLock::tryTake(const QString& path, LockedPart part)
{
    FileLock lock(path, part);
    struct flock range = lockRange(F_WRLCK, part);
    if (::fcntl(lock.m_descriptor, F_OFD_SETLK, &range) == 0)
        return lock;
    if (errno != EAGAIN && errno != EACCES)
        throwCannotLock(path, errno);
    return std::nullopt;
}

FileLock FileLock::waitFor(const QString& path, LockedPart part)
{
    FileLock lock(path, part);
    struct flock range = lockRange(F_WRLCK, part);
    while (::fcntl(lock.m_descriptor, F_OFD_SETLKW, &range) != 0) {
        if (errno != EINTR)
            throwCannotLock(path, errno);
    }
    return lock;
}

bool FileLock::isHeld(const QString& path, LockedPart part)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct flock range = lockRange(F_RDLCK, part);
    const bool held = ::fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
    ::close(descriptor);
    return held;
}

bool FileLock::isOn(const QString& path) const
{
    struct stat locked = {};
    struct stat named = {};
    return ::fstat(m_descriptor, &locked) == 0 && ::stat(QFile::encodeName(path).constData(), &named) == 0
           && locked.st_dev == named.st_dev && locked.st_ino == named.st_ino;
}

FileLock::FileLock(FileLock&& other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1))
    , m_part(other.m_part)
{}

FileLock& FileLock::operator=(FileLock&& other) noexcept
{
    FileLock taken(std::move(other));
    std::swap(m_descriptor, taken.m_descriptor);
    std::swap(m_part, taken.m_part);
    return *this;
}

FileLock::~FileLock()
{
    if (m_descriptor < 0)
        return;
    // Closing alone would leave the lock with a child process that has been forked but has not yet called exec.
    struct flock range = lockRange(F_UNLCK, m_part);
    ::fcntl(m_descriptor, F_OFD_SETLK, &range);
    ::close(m_descriptor);
}

} // namespace stoker::workspace
