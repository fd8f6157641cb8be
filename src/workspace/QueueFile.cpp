#include "workspace/QueueFile.h"

#include "core/Files.h"
#include "workspace/FormatVersion.h"
#include "workspace/Json.h"
#include "workspace/RecordFile.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace stoker::workspace {

namespace {

constexpr qint64 kQueueFormat = 1;
constexpr qint64 kMaxQueueBytes = qint64{64} << 20;

QByteArray queueToJson(const StoredJobs& jobs)
{
    QJsonArray listed;
    for (const StoredJob& job : jobs) {
        listed.append(QJsonObject{{"name", job.name},
                                  {"state", keyOf(kStateKeys, job.state)},
                                  {"begun", job.hasBegun},
                                  {"failure", encodeMessage(job.failure)},
                                  {"request", job.request}});
    }
    return QJsonDocument(QJsonObject{{"format", kQueueFormat}, {"jobs", listed}}).toJson();
}

} // namespace

QueueFile::QueueFile(const QString& workspacePath)
    : m_folder(absolutePath(workspacePath) + "/queue")
{}

StoredJobs QueueFile::read() const
{
    if (!QFileInfo::exists(path()))
        return {};
    const auto damaged = [this] {
        return Error(
            Message("%1 is damaged. Restore it, or delete it to empty the queue; no run is lost by that.", path()));
    };
    const QJsonObject json = parseJsonObject(decodeText(readFile(path(), kMaxQueueBytes), path()));
    refuseNewerFormat(path(), json["format"].toInteger(), kQueueFormat);
    if (!json["jobs"].isArray())
        throw damaged();
    StoredJobs jobs;
    for (const QJsonArray listed = json["jobs"].toArray(); const QJsonValue job : listed) {
        const std::optional<RunState> state = valueOf(kStateKeys, job["state"].toString());
        if (!state || job["name"].toString().isEmpty() || !job["request"].isObject())
            throw damaged();
        jobs.push_back({job["name"].toString(), *state, job["begun"].toBool(), decodeMessage(job["failure"].toString()),
                        job["request"].toObject()});
    }
    return jobs;
}

void QueueFile::update(const std::function<void(StoredJobs&)>& change) const
{
    makeFolder(m_folder);
    const FileLock lock = FileLock::waitFor(lockPath(), LockedPart::Record);
    StoredJobs jobs = read();
    const QByteArray before = queueToJson(jobs);
    change(jobs);
    const QByteArray after = queueToJson(jobs);
    if (after.size() > kMaxQueueBytes)
        throw Error(Message("The queue would grow past %1. Remove some jobs.", ByteCount{kMaxQueueBytes}));
    if (after != before)
        writeDurably(path(), {after}, IfExists::Replace);
}

QStringList QueueFile::reservedNames() const
{
    QStringList names;
    try {
        for (const StoredJob& job : read()) {
            if (!job.hasBegun)
                names << job.name;
        }
    } catch (const Error&) {
        return {};
    }
    return names;
}

std::optional<FileLock> QueueFile::tryTakeOver() const
{
    makeFolder(m_folder);
    return FileLock::tryTake(lockPath(), LockedPart::Ownership);
}

bool QueueFile::hasRunner() const
{
    return FileLock::isHeld(lockPath(), LockedPart::Ownership);
}

} // namespace stoker::workspace
