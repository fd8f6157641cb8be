#include "data/DiskCache.h"

#include "core/Activity.h"
#include "formats/Versions.h"

#include <QDateTime>
#include <QScopeGuard>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

namespace stoker::data {
namespace {

/// Whether another change of the file could still get the same time. Some file systems keep only even seconds.
bool isFresh(const timespec& time)
{
    const qint64 tickMs = time.tv_nsec == 0 ? 2100 : 20;
    return std::abs(QDateTime::currentMSecsSinceEpoch() - time.tv_sec * 1000 - time.tv_nsec / 1'000'000) <= tickMs;
}

} // namespace

DiskCache::DiskCache(const Dataset& dataset, const QString& folder, qint64 mostBytes)
    : m_dataset(dataset)
    , m_signature(dataset.signature())
    , m_folder(folder, mostBytes)
{}

DiskCache::Entry DiskCache::find(qint64 item)
{
    if (Entry entry = known(item); entry.layout)
        return entry;
    const QByteArray name = nameOf(item);
    if (name.isEmpty())
        return {};
    QFile file(m_folder.pathOf(name));
    const Activity activity(Message("reading %1", file.fileName()));
    std::optional<TileLayout> layout;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        layout = TileLayout::readFrom(file, stableHash(name));
    if (!layout || !m_dataset.accepts(layout->shapes()))
        return {name};
    m_folder.markUsed(file);
    return remember(item, name, std::move(*layout));
}

DiskCache::Entry DiskCache::known(qint64 item) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_entries.find(item);
    return found == m_entries.end() ? Entry() : found->second;
}

std::optional<Tensors> DiskCache::read(const Request& request, qint64& bytesRead)
{
    if (isDirect(request.entry))
        return readTogether({&request, 1}, 0, bytesRead).front();
    return finish(request, {*request.entry.layout, stableHash(request.entry.name), request.cuts}, bytesRead);
}

std::vector<std::optional<Tensors>> DiskCache::readTogether(std::span<const Request> requests, qint64 mostBytes,
                                                            qint64& bytesRead)
{
    std::vector<TileReading> readings;
    std::vector<DirectReader::File> files;
    for (const auto& [item, entry, cuts] : requests) {
        TileReading reading(*entry.layout, stableHash(entry.name), cuts);
        mostBytes -= reading.bytes();
        if (mostBytes < 0 && !readings.empty())
            break;
        files.push_back({QFile::encodeName(m_folder.pathOf(entry.name)), reading.ranges()});
        readings.push_back(std::move(reading));
    }
    {
        const Activity activity(Message("reading %1", m_folder.path()));
        m_direct.read(
            files, [&](std::size_t file, std::size_t range, const char* bytes) { readings[file].take(range, bytes); });
    }
    std::vector<std::optional<Tensors>> results;
    results.reserve(readings.size());
    for (TileReading& reading : readings)
        results.push_back(finish(requests[results.size()], std::move(reading), bytesRead));
    return results;
}

/// Only a plain read decides that a file is damaged, since a direct one may fail for other reasons.
std::optional<Tensors> DiskCache::finish(const Request& request, TileReading reading, qint64& bytesRead)
{
    if (!reading.isComplete()) {
        const QString path = m_folder.pathOf(request.entry.name);
        const Activity activity(Message("reading %1", path));
        // Beside so few bytes, a QFile's own work would count.
        if (const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
            const auto close = qScopeGuard([descriptor] { ::close(descriptor); });
            if (!request.cuts.empty())
                ::posix_fadvise(descriptor, 0, 0, POSIX_FADV_RANDOM);
            reading.readRest(descriptor);
            if (!reading.isComplete())
                QFile::remove(path);
        }
    }
    if (reading.isComplete()) {
        bytesRead += reading.bytes();
        return std::move(reading).parts();
    }
    const std::scoped_lock lock(m_mutex);
    if (m_entries.erase(request.item) > 0)
        m_bytes -= request.entry.layout->fileBytes();
    return std::nullopt;
}

bool DiskCache::store(qint64 item, const Entry& entry, const Tensors& decoded)
{
    if (entry.name.isEmpty() || nameOf(item) != entry.name)
        return false;
    const Activity activity(Message("writing %1", m_folder.pathOf(entry.name)));
    TileLayout layout(decoded);
    const auto write = [&](QFile& file) { return layout.write(file, stableHash(entry.name), decoded); };
    if (!m_folder.add(entry.name, layout.fileBytes(), write))
        return false;
    remember(item, entry.name, std::move(layout));
    return true;
}

QByteArray DiskCache::nameOf(qint64 item) const
{
    const QStringList files = m_dataset.files(item);
    if (m_signature.isEmpty() || files.isEmpty())
        return {};
    static const QByteArray decoders = formats::decoderVersions().toUtf8();
    QByteArray identity = m_signature + decoders + TileLayout::kVersion + m_dataset.annotation(item);
    for (const QString& file : files) {
        const Activity activity(Message("reading %1", file));
        const QByteArray path = QFile::encodeName(file);
        struct stat status = {};
        // The time of the last change of status is the one that no program can set back.
        if (::stat(path.constData(), &status) != 0 || isFresh(status.st_ctim))
            return {};
        identity += '\0' + path;
        for (const qint64 number : {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                                    status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
            identity += '\0' + QByteArray::number(number);
    }
    const XXH128_hash_t hash = XXH3_128bits(identity.constData(), identity.size());
    return QByteArray(reinterpret_cast<const char*>(&hash), sizeof hash).toHex();
}

DiskCache::Entry DiskCache::remember(qint64 item, const QByteArray& name, TileLayout layout)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<const TileLayout>& shared = m_layouts[layout.description()];
    if (!shared)
        shared = std::make_shared<const TileLayout>(std::move(layout));
    const auto [place, isNew] = m_entries.try_emplace(item, Entry{name, shared, m_bytes + shared->fileBytes()});
    if (isNew)
        m_bytes += shared->fileBytes();
    return place->second;
}

} // namespace stoker::data
