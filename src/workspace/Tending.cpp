#include "workspace/Tending.h"

#include "core/Error.h"
#include "core/Files.h"
#include "workspace/RunLock.h"
#include "workspace/Staging.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>

namespace stoker::workspace {
namespace {

bool moveToTrash(const QString& path)
{
    // Where Qt 6.4 cannot make the home trash, it takes the working folder for it.
    const QString trash = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Trash";
    if (!QFileInfo(trash).isDir()) {
        if (!QDir().mkpath(trash))
            return false;
        QFile::setPermissions(trash, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return QFile::moveToTrash(path);
}

void requireCheckpoint(const RunFolder& run, qint64 step)
{
    if (!QFileInfo::exists(run.checkpointPath(step)))
        throw Error(Message("The run \"%1\" has no checkpoint at step %2.", run.name(), step));
}

bool mayBeLastIntact(const RunFolder& run, qint64 step)
{
    const auto integrityOf = [&run](qint64 saved) { return run.inspectCheckpoint(saved, true).integrity; };
    const auto isAnotherIntact = [&](qint64 other) { return other != step && integrityOf(other) == Integrity::Intact; };
    return std::ranges::none_of(run.checkpointSteps(), isAnotherIntact) && integrityOf(step) != Integrity::Damaged;
}

} // namespace

void setPinned(const RunFolder& run, qint64 step, bool pinned)
{
    run.updateRecord([&](RunRecord& record) {
        record.pins.erase(step);
        if (pinned) {
            requireCheckpoint(run, step);
            record.pins.insert(step);
        }
    });
}

void setNote(const RunFolder& run, qint64 step, const QString& note)
{
    if (note.size() > kMaxNoteLength)
        throw UsageError(Message("That note has %1 characters, and a note may have %2.", note.size(), kMaxNoteLength));
    run.updateRecord([&](RunRecord& record) {
        record.notes.erase(step);
        if (!note.isEmpty()) {
            requireCheckpoint(run, step);
            record.notes[step] = note;
        }
    });
}

void removeCheckpoint(const RunFolder& run, qint64 step)
{
    // Under the record's lock nobody can pin it meanwhile, or remove the intact one that is to remain.
    run.updateRecord([&](RunRecord& record) {
        requireCheckpoint(run, step);
        if (record.pins.contains(step))
            throw Error(Message("The checkpoint at step %1 is pinned. Unpin it to delete it.", step));
        if (mayBeLastIntact(run, step)) {
            throw Error(Message("Step %1 is the last intact checkpoint of \"%2\". To be rid of it, delete the run.",
                                step, run.name()));
        }
        QFile file(run.checkpointPath(step));
        if (!moveToTrash(file.fileName()) && !file.remove())
            throw StorageError(Message("Cannot delete %1: %2.", file.fileName(), file.errorString()));
        record.notes.erase(step);
        record.lateScores.erase(step);
    });
}

void removeRun(const RunFolder& run)
{
    const RunLock lock(run);
    if (moveToTrash(run.path()))
        return;
    const Staging staging(QFileInfo(run.path()).absolutePath());
    renameDurably(run.path(), staging.folderFor(run.name()).path());
}

} // namespace stoker::workspace
