#include "app/FaultyDisk.h"

#include <QDirIterator>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <condition_variable>
#include <cstdarg>
#include <cstring>
#include <filesystem>
#include <mutex>

namespace stoker::test {
namespace {

/// What has reached the platters, by inode.
class SyncedState {
public:
    SyncedState() = default;
    SyncedState(const SyncedState&) = delete;
    ~SyncedState()
    {
        std::ranges::for_each(m_open, [](const auto& entry) { close(entry.second); });
    }

    void sync(const QString& path)
    {
        const ino_t inode = remember(path);
        if (!QFileInfo(path).isDir()) {
            QByteArray& content = m_contents[inode] = QByteArray(QFileInfo(path).size(), 0);
            content.resize(pread(m_open[inode], content.data(), content.size(), 0));
            return;
        }
        m_folders[inode].clear();
        for (const QString& name : QDir(path).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            if (const ino_t entry = remember(path + '/' + name); entry != 0)
                m_folders[inode][name] = {entry, QFileInfo(path + '/' + name).isDir()};
        }
    }

    DiskImage syncedNames(const QString& root)
    {
        DiskImage image;
        const std::function<void(ino_t, const QString&)> walk = [&](ino_t folder, const QString& prefix) {
            for (const auto& [name, entry] : m_folders[folder]) {
                if (entry.isFolder)
                    walk(entry.inode, prefix + name + '/');
                else
                    image[prefix + name] = m_contents[entry.inode];
            }
        };
        walk(remember(root), {});
        return image;
    }

    DiskImage allNames(const QString& root)
    {
        DiskImage image;
        for (QDirIterator files(root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            image[file.filePath().mid(root.size() + 1)] =
                m_contents[remember(file.filePath())].leftJustified(file.size(), 0);
        }
        return image;
    }

private:
    struct Entry {
        ino_t inode = 0;
        bool isFolder = false;
    };

    /// The file stays open, so that no other gets its inode.
    ino_t remember(const QString& path)
    {
        struct stat status = {};
        if (stat(qPrintable(path), &status) != 0)
            return 0;
        if (!m_open.contains(status.st_ino))
            m_open[status.st_ino] = static_cast<int>(syscall(SYS_openat, AT_FDCWD, qPrintable(path), O_RDONLY));
        return status.st_ino;
    }

    std::map<ino_t, int> m_open;
    std::map<ino_t, QByteArray> m_contents;
    std::map<ino_t, std::map<QString, Entry>> m_folders;
};

struct DiskFaults {
    std::atomic<bool> armed = false;
    std::mutex mutex;
    std::condition_variable healed;
    QString root;
    int spared = 0;
    int failing = 0;
    bool hasFailed = false;
    QString hanging;
    std::optional<SyncedState> synced;
    std::function<void(const DiskImage&)> onCut;
};

DiskFaults& faults()
{
    static auto* const state = new DiskFaults;
    return *state;
}

QString pathOf(int file)
{
    std::error_code gone;
    return faults().armed ? std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file), gone).c_str() : "";
}

/// The result of a system call that changes `path`, unless that is to fail.
template <typename... Arguments>
long change(const QString& path, long call, Arguments... arguments)
{
    if (DiskFaults& state = faults(); state.armed) {
        std::unique_lock lock(state.mutex);
        state.healed.wait(lock, [&] { return state.hanging.isEmpty() || !path.startsWith(state.hanging + '/'); });
        if (path.startsWith(state.root) && state.spared-- <= 0 && state.failing > 0) {
            --state.failing;
            state.hasFailed = true;
            errno = ENOSPC;
            return -1;
        }
    }
    return syscall(call, arguments...);
}

int syncFile(int file)
{
    const QString path = pathOf(file);
    if (DiskFaults& state = faults(); state.armed) {
        const std::scoped_lock lock(state.mutex);
        if (state.synced && path.startsWith(state.root)) {
            state.onCut(state.synced->allNames(state.root));
            state.synced->sync(path);
            state.onCut(state.synced->syncedNames(state.root));
        }
    }
    // A real sync would only slow the sweeps down.
    return static_cast<int>(faults().armed ? std::min(change(path, SYS_getpid), 0L) : syscall(SYS_fsync, file));
}

int openFile(const char* path, int flags, mode_t mode)
{
    if (DiskFaults& state = faults();
        state.armed && QByteArrayView(path).startsWith("/") && (flags & O_ACCMODE) == O_RDONLY) {
        std::unique_lock lock(state.mutex);
        state.healed.wait(lock, [&] { return state.hanging != path; });
    }
    return static_cast<int>(change((flags & O_CREAT) != 0 ? path : "", SYS_openat, AT_FDCWD, path, flags, mode));
}

} // namespace

FaultyDisk::FaultyDisk(const QString& root)
{
    fail(0, 0);
    const std::scoped_lock lock(faults().mutex);
    faults().root = root;
    faults().armed = true;
}

FaultyDisk::~FaultyDisk()
{
    heal();
    const std::scoped_lock lock(faults().mutex);
    faults().armed = false;
    faults().synced.reset();
}

void FaultyDisk::fail(int spared, int count)
{
    const std::scoped_lock lock(faults().mutex);
    faults().spared = spared;
    faults().failing = count;
    faults().hasFailed = false;
}

void FaultyDisk::hang(const QString& path)
{
    const std::scoped_lock lock(faults().mutex);
    faults().hanging = path;
}

void FaultyDisk::heal()
{
    const std::scoped_lock lock(faults().mutex);
    faults().failing = 0;
    faults().hanging.clear();
    faults().healed.notify_all();
}

bool FaultyDisk::hasFailed() const
{
    const std::scoped_lock lock(faults().mutex);
    return faults().hasFailed;
}

void FaultyDisk::cutPower(std::function<void(const DiskImage&)> onCut)
{
    const std::scoped_lock lock(faults().mutex);
    faults().synced.emplace();
    faults().onCut = std::move(onCut);
}

} // namespace stoker::test

// These take the place of the C library's, in the whole program.
extern "C" {

int open(const char* path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    return stoker::test::openFile(path, flags, mode);
}

int open64(const char* path, int flags, ...) __attribute__((alias("open")));

ssize_t write(int file, const void* bytes, size_t count)
{
    return stoker::test::change(stoker::test::pathOf(file), SYS_write, file, bytes, count);
}

ssize_t pwrite64(int file, const void* bytes, size_t count, off64_t offset)
{
    return stoker::test::change(stoker::test::pathOf(file), SYS_pwrite64, file, bytes, count, offset);
}

int fsync(int file)
{
    return stoker::test::syncFile(file);
}

int fdatasync(int file)
{
    return stoker::test::syncFile(file);
}

int mkdir(const char* path, mode_t mode) noexcept
{
    return static_cast<int>(stoker::test::change(path, SYS_mkdirat, AT_FDCWD, path, mode));
}

int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept
{
    return static_cast<int>(stoker::test::change(to, SYS_renameat2, fromFolder, from, toFolder, to, flags));
}

int rename(const char* from, const char* to) noexcept
{
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

/// Qt would warn of each staging folder that it cannot clear away.
int unlink(const char* path) noexcept
{
    return static_cast<int>(
        stoker::test::change(std::strstr(path, "/.staging-") ? "" : path, SYS_unlinkat, AT_FDCWD, path, 0));
}

} // extern "C"
