#include "data/DiskCache.h"

#include "core/Activity.h"
#include "formats/Versions.h"

#include <QDateTime>
#include <QScopeGuard>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <cmath>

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
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_entries.find(item); known != m_entries.end())
            return known->second;
    }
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

std::optional<Tensors> DiskCache::read(qint64 item, const Entry& entry, const Cuts& cuts, qint64& bytesRead)
{
    Tensors parts = entry.layout->roomFor(cuts);
    TileReading reading(*entry.layout, stableHash(entry.name), cuts, parts, 0);
    if (!finish(item, entry, reading, /*isSparse=*/!cuts.empty(), bytesRead))
        return std::nullopt;
    for (auto& [name, stack] : parts)
        stack = stack[0];
    return parts;
}

std::vector<qint64> DiskCache::readInto(const Tensors& batch, std::span<const Request> requests, qint64& bytesRead)
{
    std::vector<TileReading> readings;
    readings.reserve(requests.size());
    std::vector<TileReading*> direct;
    std::vector<DirectReader::File> files;
    for (const auto& [item, entry, cuts, index] : requests) {
        const quint64 key = stableHash(entry.name);
        TileReading& reading = readings.emplace_back(*entry.layout, key, cuts, batch, index);
        if (std::ldexp(static_cast<quint32>(key), -32) >= m_bufferedShare) {
            direct.push_back(&reading);
            files.push_back({CacheFolder::placeOf(entry.name), reading.ranges()});
        }
    }
    if (!files.empty()) {
        const Activity activity(Message("reading %1", m_folder.path()));
        m_direct.read(
            QFile::encodeName(m_folder.path()), files,
            [&](std::size_t file, std::size_t range, const char* bytes) { direct[file]->take(range, bytes); });
    }
    std::vector<qint64> unfilled;
    for (auto reading = readings.begin(); const Request& request : requests) {
        if (!finish(request.item, request.entry, *reading++, /*isSparse=*/true, bytesRead))
            unfilled.push_back(request.index);
    }
    return unfilled;
}

/// Only a buffered read decides that a file is damaged, since a direct one may fail for other reasons.
bool DiskCache::finish(qint64 item, const Entry& entry, TileReading& reading, bool isSparse, qint64& bytesRead)
{
    if (!reading.isComplete()) {
        const QString path = m_folder.pathOf(entry.name);
        const Activity activity(Message("reading %1", path));
        // Beside so few bytes, a QFile's own work would count.
        if (const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
            const auto close = qScopeGuard([descriptor] { ::close(descriptor); });
            if (isSparse)
                ::posix_fadvise(descriptor, 0, 0, POSIX_FADV_RANDOM);
            reading.readRest(descriptor);
            if (!reading.isComplete())
                QFile::remove(path);
        }
    }
    if (reading.isComplete()) {
        reading.turn();
        bytesRead += reading.bytes();
        return true;
    }
    const std::scoped_lock lock(m_mutex);
    if (m_entries.erase(item) > 0)
        m_bytes -= entry.layout->fileBytes();
    return false;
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

qint64 DiskCache::bytes() const
{
    const std::scoped_lock lock(m_mutex);
    return m_bytes;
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
    const auto [place, isNew] = m_entries.try_emplace(item, Entry{name, shared});
    if (isNew)
        m_bytes += shared->fileBytes();
    return place->second;
}

} // namespace stoker::data
