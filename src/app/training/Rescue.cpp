#include "app/training/Rescue.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/Random.h"
#include "core/Toml.h"
#include "workspace/Disk.h"

#include <QDir>
#include <QStandardPaths>

#include <unistd.h>

namespace stoker::app {
namespace {

QStringList rescueFolders()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/stoker-rescued",
            QDir::tempPath() + "/stoker-rescued-" + QString::number(::geteuid())};
}

/// The result of `work` in the first folder where it succeeds.
QString inRescueFolder(const std::function<QString(const QString& folder)>& work)
{
    for (const QString& folder : rescueFolders()) {
        try {
            makeFolder(folder);
            if (QFileInfo(folder).ownerId() == ::geteuid())
                return work(folder);
        } catch (const Error&) {
            continue;
        }
    }
    return {};
}

QString noteName(const workspace::RunFolder& run)
{
    return "/moved-" + QString::number(stableHash(run.path().toUtf8()), 16) + ".toml";
}

} // namespace

QString rescue(const workspace::RunFolder& run, const workspace::Checkpoint& checkpoint)
{
    const workspace::CheckpointHeader& header = checkpoint.header;
    QString path = inRescueFolder([&](const QString& folder) {
        QString file =
            workspace::freePath(folder + u'/' + run.name() + u'-' + QString::number(header.step), ".safetensors");
        workspace::writeCheckpoint(file, checkpoint);
        return file;
    });
    if (!path.isEmpty())
        leaveForwardingNote(run, header.runId, header.step, path);
    return path;
}

void leaveForwardingNote(const workspace::RunFolder& run, const QString& id, qint64 step, const QString& path)
{
    Settings note;
    note.set("id", id);
    note.set("step", step);
    note.set("path", path);
    inRescueFolder([&](const QString& folder) {
        writeDurably(folder + noteName(run), {toToml(note)}, IfExists::Replace);
        return folder;
    });
}

void dropForwardingNote(const workspace::RunFolder& run)
{
    for (const QString& folder : rescueFolders())
        QFile::remove(folder + noteName(run));
}

Message laterWorkElsewhere(const workspace::RunFolder& run, qint64 latestCheckpoint)
{
    for (const QString& folder : rescueFolders()) {
        const QFileInfo file(folder + noteName(run));
        if (!file.exists() || file.ownerId() != ::geteuid())
            continue;
        try {
            const Settings note = parseToml(readFile(file.filePath(), kMaxTomlBytes), file.filePath()).values;
            const auto text = [&](const char* key) { return toText(note.find(key).value_or(QString())); };
            const qint64 step = text("step").toLongLong();
            // A run that has moved trains on from that step; a rescued file holds just that step.
            if (step >= latestCheckpoint + (QFileInfo(text("path")).isDir() ? 0 : 1) && QFileInfo::exists(text("path"))
                && text("id") == run.record().id)
                return Message("Its work from step %1 on is in %2.", step, text("path"));
        } catch (const Error&) {
            continue;
        }
    }
    return {};
}

} // namespace stoker::app
