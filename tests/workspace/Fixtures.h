#pragma once

#include "support/TestSupport.h"
#include "workspace/CheckpointFile.h"
#include "workspace/HistoryWriter.h"
#include "workspace/Workspace.h"

#include <QDirIterator>

#include <sys/fsuid.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <limits>

namespace stoker::test {

inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

inline workspace::RunRecord someRecord(RunState state = RunState::Stopped)
{
    return {.id = "id-1",
            .recipe = "srresnet",
            .task = "upscale",
            .created = QDateTime::currentDateTimeUtc(),
            .state = state,
            .steps = 1000,
            .bestScoreKey = "psnr"};
}

inline workspace::Checkpoint someCheckpoint(qint64 step, const NamedValues& scores = {})
{
    return {.header = {.step = step, .scores = scores, .thumbnailPng = "png", .saved = QDateTime::currentDateTimeUtc()},
            .tensors = {{"weight", {.shape = {2, 2}, .bytes = "0123456789abcdef"}}}};
}

inline void saveCheckpoint(const workspace::RunFolder& run, qint64 step, const NamedValues& scores = {})
{
    workspace::writeCheckpoint(run.checkpointPath(step), someCheckpoint(step, scores));
}

/// Steps `first` to `last`, each with the loss 1 / step.
inline HistoryChunk someSteps(qint64 first, qint64 last)
{
    HistoryChunk chunk;
    for (qint64 step = first; step <= last; ++step)
        chunk.steps.push_back({.step = step, .loss = 1 / static_cast<double>(step), .terms = {{"l1", 0.1}}});
    return chunk;
}

/// An empty workspace in a folder that goes with this object.
struct Scratch {
    [[nodiscard]] workspace::RunFolder addRun(const QString& name,
                                              const workspace::RunRecord& record = someRecord()) const
    {
        return space.createRun(name, record, {}).folder;
    }

    QTemporaryDir folder;
    workspace::Workspace space{folder.filePath("work space #1?")};
};

inline void flipLastByte(const QString& path)
{
    QByteArray bytes = readFile(path);
    bytes.back() = static_cast<char>(bytes.back() ^ 1);
    writeFile(path, bytes);
}

inline void makeFormatNewer(const QString& checkpoint)
{
    formats::TensorFile file = formats::readSafetensors(checkpoint);
    file.metadata["stoker.format"] = "2";
    formats::writeSafetensors(checkpoint, file, IfExists::Replace);
}

/// Sets `user_version` in the header of an SQLite file that nothing has open.
inline void setDatabaseFormat(const QString& path, char format)
{
    QByteArray bytes = readFile(path);
    bytes[63] = format;
    writeFile(path, bytes);
}

inline void copyFolder(const QString& from, const QString& to)
{
    for (QDirIterator file(from, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        writeFile(to + path.mid(from.size()), readFile(path));
    }
}

inline QStringList namesIn(const QString& folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

/// Makes a tree read-only for as long as it lives, also for tests that run as root.
class ReadOnlyTree {
public:
    explicit ReadOnlyTree(QString root)
        : m_root(std::move(root))
    {
        constexpr uid_t kNobody = 65534;
        allow({});
        ::setfsuid(::geteuid() == 0 ? kNobody : ::geteuid());
    }
    ~ReadOnlyTree()
    {
        ::setfsuid(::geteuid());
        allow(QFile::WriteOwner);
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyTree)

private:
    void allow(QFile::Permissions extra) const
    {
        const auto permissions = extra | QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup
                                 | QFile::ReadOther | QFile::ExeOther;
        QFile::setPermissions(m_root, permissions);
        for (QDirIterator entry(m_root, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             entry.hasNext();)
            QFile::setPermissions(entry.next(), permissions);
    }

    QString m_root;
};

/// Runs `work` in a process of its own. Make it while no database is open: SQLite's state must not cross a fork.
class ChildProcess {
public:
    explicit ChildProcess(const std::function<void()>& work)
        : m_id(::fork())
    {
        if (m_id < 0)
            qFatal("Cannot fork");
        if (m_id > 0)
            return;
        try {
            work();
        } catch (const std::exception& error) {
            fprintf(stderr, "In the child process: %s\n", error.what());
            ::_exit(1);
        }
        ::_exit(0);
    }
    ~ChildProcess() { kill(); }
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// For `work`: stands still, holding whatever it holds, until it is killed.
    static void freeze() { ::raise(SIGSTOP); }

    [[nodiscard]] bool waitUntilFrozen() { return WIFSTOPPED(waitForChange(WUNTRACED)); }
    [[nodiscard]] bool succeeds() { return waitForChange(0) == 0; }

    void kill()
    {
        if (m_id > 0 && ::kill(m_id, SIGKILL) == 0)
            waitForChange(0);
    }

private:
    int waitForChange(int options)
    {
        int status = -1;
        while (::waitpid(m_id, &status, options) < 0 && errno == EINTR) {
        }
        if (!WIFSTOPPED(status))
            m_id = 0;
        return status;
    }

    pid_t m_id;
};

} // namespace stoker::test
