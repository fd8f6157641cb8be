#include "workspace/Workspace.h"

#include "core/Files.h"
#include "core/Schema.h"
#include "workspace/Catalog.h"
#include "workspace/Disk.h"
#include "workspace/Mailbox.h"
#include "workspace/QueueFile.h"
#include "workspace/RecordFile.h"
#include "workspace/Retention.h"
#include "workspace/RunName.h"
#include "workspace/Staging.h"

#include <QFileInfo>
#include <QStorageInfo>

#include <algorithm>

namespace stoker::workspace {
namespace {

bool isListedBefore(const RunSummary& one, const RunSummary& other)
{
    return one.created != other.created ? one.created > other.created : one.name < other.name;
}

} // namespace

Workspace::Workspace(const QString& path)
    : m_path(absolutePath(path))
{}

std::vector<RunSummary> Workspace::runs(QDeadlineTimer deadline) const
{
    const QStringList entries = listFolder(runsFolder());
    std::vector<RunFolder> folders;
    for (const QString& name : entries) {
        if (hasRun(name))
            folders.push_back(folderFor(name));
        else
            Staging::removeIfAbandoned(runsFolder(), name);
    }
    if (folders.empty() && !QFileInfo::exists(catalogPath()))
        return {};

    std::vector<RunSummary> summaries;
    Catalog::use(catalogPath(), [&](Catalog& catalog) { summaries = catalog.runs(folders, deadline); });
    std::ranges::sort(summaries, isListedBefore);
    return summaries;
}

std::vector<RunFolder> Workspace::ownedRuns() const
{
    std::vector<RunFolder> owned;
    for (const QString& name : listFolder(runsFolder())) {
        if (RunLock::isHeld(folderFor(name)))
            owned.push_back(folderFor(name));
    }
    return owned;
}

RunSummary Workspace::summary(const RunFolder& run) const
{
    RunSummary found;
    Catalog::use(catalogFor(run), [&](Catalog& catalog) { found = catalog.run(run); });
    return found;
}

std::vector<CheckpointInfo> Workspace::checkpoints(const RunFolder& run) const
{
    const RunRecord record = run.record();
    std::vector<CheckpointInfo> found;
    Catalog::use(catalogFor(run), [&](Catalog& catalog) { found = catalog.checkpoints(run); });
    markCheckpoints(found, record, branchPoints(run));
    return found;
}

std::vector<CheckpointInfo> Workspace::verifyCheckpoints(const RunFolder& run) const
{
    const RunRecord record = run.record();
    std::vector<StampedCheckpoint> verified;
    std::vector<CheckpointInfo> found;
    for (const qint64 step : run.checkpointSteps()) {
        const StampedCheckpoint checkpoint = inspectStamped(run, step, true);
        if (!QFileInfo::exists(checkpoint.info.path))
            continue; // Its owner has pruned it meanwhile.
        verified.push_back(checkpoint);
        found.push_back(checkpoint.info);
    }
    Catalog::use(catalogFor(run), [&](Catalog& catalog) { catalog.remember(run, verified); });
    markCheckpoints(found, record, branchPoints(run));
    return found;
}

void Workspace::noteSaved(const RunFolder& run, qint64 step) const
{
    const StampedCheckpoint saved = inspectStamped(run, step, false);
    Catalog::use(catalogFor(run), [&](Catalog& catalog) { catalog.remember(run, {saved}); });
}

void Workspace::prune(const RunFolder& run) const
{
    std::vector<CheckpointInfo> found;
    Catalog::use(catalogFor(run), [&](Catalog& catalog) { found = catalog.checkpoints(run); });
    workspace::prune(run, std::move(found), branchPoints(run));
}

std::set<qint64> Workspace::branchPoints(const RunFolder& run) const
{
    if (!contains(run))
        return {};
    std::set<qint64> steps = QueueFile(m_path).keptSteps(run.name());
    for (const RunSummary& other : runs(QDeadlineTimer(0))) {
        if (other.parent && other.parent->name == run.name())
            steps.insert(other.parent->step);
    }
    return steps;
}

void Workspace::send(const QString& nameOrFolder, const Request& request) const
{
    // The run's folder may be gone, so this cannot start by finding it.
    if (!SpareMailbox::post(folderFor(nameOrFolder).path(), request)
        && !SpareMailbox::post(absolutePath(nameOrFolder), request))
        findRun(nameOrFolder).post(request);
}

bool Workspace::hasRun(const QString& name) const
{
    if (name.isEmpty() || name.startsWith('.') || name.contains('/') || name.contains(QChar::Null))
        return false;
    return FileStamp::of(runsFolder() + '/' + name).value_or(FileStamp()).isFolder;
}

bool Workspace::contains(const RunFolder& run) const
{
    if (!hasRun(run.name()))
        return false;
    const QString own = folderFor(run.name()).path();
    return own == run.path() || QFileInfo(own).canonicalFilePath() == QFileInfo(run.path()).canonicalFilePath();
}

RunFolder Workspace::findRun(const QString& nameOrFolder) const
{
    if (hasRun(nameOrFolder))
        return folderFor(nameOrFolder);
    if (const QString path = absolutePath(nameOrFolder); !nameOrFolder.isEmpty() && RunFolder::isRunFolder(path)) {
        const RunFolder named(path);
        // A link may lead to one of our own runs under another name.
        const RunFolder target(QFileInfo(path).canonicalFilePath());
        if (contains(named))
            return folderFor(named.name());
        return contains(target) ? folderFor(target.name()) : named;
    }

    if (nameOrFolder.contains('/'))
        throw Error(Message("%1 is not a run's folder: it holds no run.toml.", nameOrFolder));
    QStringList names = listFolder(runsFolder());
    names.removeIf([this](const QString& name) { return !hasRun(name); });
    names.sort();
    if (names.isEmpty())
        throw Error(Message("There is no run named \"%1\": the workspace %2 has no runs.", nameOrFolder, m_path));
    if (const QString nearest = nearestWord(nameOrFolder, names); !nearest.isEmpty())
        throw Error(Message("There is no run named \"%1\". Did you mean \"%2\"?", nameOrFolder, nearest));
    throw Error(Message("There is no run named \"%1\" in %2. \"stoker runs\" lists them.", nameOrFolder, m_path));
}

QString Workspace::freeName(const QString& stem, const QStringList& alsoTaken) const
{
    const QString name = validRunName(stem);
    const QStringList reserved = QueueFile(m_path).reservedNames() + alsoTaken;
    return QFileInfo::exists(folderFor(name).path()) || reserved.contains(name) ? firstFreeName(name, "-", reserved)
                                                                                : name;
}

QString Workspace::freeBranchName(const QString& parent) const
{
    return firstFreeName(parent, "-b", QueueFile(m_path).reservedNames());
}

void Workspace::checkNewRun(const QString& name) const
{
    checkRunName(name);
    refuseTakenName(name);
    // Only trying tells: permissions say nothing of a read-only or a full disk.
    try {
        const Staging trial(nearestExisting(runsFolder()));
    } catch (const StorageError& error) {
        throw StorageError(Message("The workspace %1 cannot be written; choose another. %2", m_path, error.message()));
    }
}

OwnedRun Workspace::createRun(const QString& name, const RunRecord& record,
                              const std::function<void(const RunFolder&)>& fill) const
{
    checkNewRun(name);
    makeFolder(runsFolder());
    for (const QString& entry : listFolder(runsFolder()))
        Staging::removeIfAbandoned(runsFolder(), entry);

    const Staging staging(runsFolder());
    const RunFolder draft = staging.folderFor(name);
    makeFolder(draft.checkpointsFolder());
    makeFolder(draft.previewsFolder());
    RunLock lock(draft);
    const QByteArray text = recordToToml(record);
    writeDurably(draft.recordPath(), {text}, IfExists::Fail);
    if (fill)
        fill(draft);

    RunFolder folder = folderFor(name);
    try {
        renameDurably(draft.path(), folder.path());
    } catch (const StorageError&) {
        if (QFileInfo::exists(draft.path()))
            refuseTakenName(name);
        throw;
    }
    return {.folder = std::move(folder), .lock = std::move(lock)};
}

std::optional<ByteCount> Workspace::freeSpace() const
{
    const QStorageInfo disk(nearestExisting(runsFolder()));
    return disk.isReady() ? std::optional(ByteCount{disk.bytesAvailable()}) : std::nullopt;
}

QString Workspace::catalogFor(const RunFolder& run) const
{
    return contains(run) ? catalogPath() : QString();
}

QString Workspace::firstFreeName(const QString& stem, const QString& separator, const QStringList& reserved) const
{
    for (int number = 2;; ++number) {
        QString name = validRunName(stem, separator + QString::number(number));
        if (!QFileInfo::exists(folderFor(name).path()) && !reserved.contains(name))
            return name;
    }
}

void Workspace::refuseTakenName(const QString& name) const
{
    if (QFileInfo::exists(folderFor(name).path())) {
        throw Error(
            Message("A run named \"%1\" already exists. Choose another name, or use resume to continue it.", name),
            fields::kName);
    }
}

} // namespace stoker::workspace
