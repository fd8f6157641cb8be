#include "data/TileFile.h"

#include <QCborArray>
#include <QCborValue>
#include <QtEndian>

#include <ATen/ops/empty.h>

#include <sys/uio.h>
#include <unistd.h>
#include <xxhash.h>
// It gives the same sums with the widest vectors that the processor has.
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>
#endif

#include <algorithm>
#include <array>
#include <cstring>

namespace stoker::data {
namespace {

constexpr qint64 kChecksumBytes = sizeof(quint64);
/// The description's length and checksum.
constexpr qint64 kPreambleBytes = 2 * kChecksumBytes;
constexpr qint64 kMaxDescriptionBytes = qint64{1} << 16;
/// A crop takes one call for each strip that it touches. Narrower ones would waste fewer bytes, but take more calls.
constexpr qint64 kStripColumns = 96;
constexpr qint64 kLeastTileBytes = 1536;

/// It covers the place too, so that bytes from elsewhere in the file never pass.
quint64 checksumOf(const char* bytes, qint64 size, quint64 key, qint64 offset)
{
    return XXH3_64bits(bytes, size) ^ key ^ static_cast<quint64>(offset);
}

bool readAt(int descriptor, qint64 offset, char* target, qint64 size)
{
    while (size > 0) {
        const ssize_t got = ::pread(descriptor, target, size, offset);
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        const qint64 step = std::max<qint64>(got, 0);
        target += step;
        offset += step;
        size -= step;
    }
    return true;
}

qint64 piecesIn(qint64 count, qint64 piece)
{
    return (count + piece - 1) / piece;
}

QByteArray describeTensors(const Tensors& item)
{
    QCborArray tensors;
    for (const auto& [key, tensor] : item) {
        QCborArray shape;
        for (const int64_t extent : tensor.sizes())
            shape << qint64{extent};
        tensors << QCborArray{QString::fromStdString(key), static_cast<int>(tensor.scalar_type()), shape};
    }
    return tensors.toCborValue().toCbor();
}

} // namespace

TileLayout::TileLayout(const Tensors& item)
    : TileLayout(describeTensors(item))
{}

TileLayout::TileLayout(QByteArray description)
    : m_description(std::move(description))
    , m_fileBytes(kPreambleBytes + m_description.size())
{
    for (const QCborArray tensors = QCborValue::fromCbor(m_description).toArray(); const QCborValue tensor : tensors) {
        const std::string key = tensor[0].toString().toStdString();
        std::vector<int64_t>& shape = m_shapes[key];
        for (const QCborArray extents = tensor[2].toArray(); const QCborValue extent : extents)
            shape.push_back(extent.toInteger());

        const auto type = static_cast<at::ScalarType>(tensor[1].toInteger());
        Plane plane{type, shape.empty() ? 1 : shape[0], shape.size() < 2 ? 1 : shape[1],
                    static_cast<qint64>(c10::elementSize(type)), m_fileBytes};
        for (std::size_t dimension = 2; dimension < shape.size(); ++dimension)
            plane.pixelBytes *= shape[dimension];
        const qint64 bytes = plane.rows * plane.columns * plane.pixelBytes;
        m_itemBytes += bytes;
        m_fileBytes +=
            bytes + piecesIn(plane.rows, plane.tileRows()) * piecesIn(plane.columns, kStripColumns) * kChecksumBytes;
        m_planes.emplace(key, plane);
    }
}

std::optional<TileLayout> TileLayout::readFrom(const QFile& file, quint64 key)
{
    std::array<char, kPreambleBytes> preamble{};
    if (!readAt(file.handle(), 0, preamble.data(), kPreambleBytes))
        return std::nullopt;
    const auto length = qFromLittleEndian<qint64>(preamble.data());
    QByteArray description(std::clamp<qint64>(length, 0, kMaxDescriptionBytes), Qt::Uninitialized);
    if (description.size() != length || !readAt(file.handle(), kPreambleBytes, description.data(), length)
        || checksumOf(description.constData(), length, key, 0)
               != qFromLittleEndian<quint64>(preamble.data() + kChecksumBytes))
        return std::nullopt;
    TileLayout layout(std::move(description));
    return layout.fileBytes() == file.size() ? std::optional(std::move(layout)) : std::nullopt;
}

bool TileLayout::write(QFile& file, quint64 key, const Tensors& item) const
{
    QByteArray buffer(kPreambleBytes, Qt::Uninitialized);
    qToLittleEndian<qint64>(m_description.size(), buffer.data());
    qToLittleEndian(checksumOf(m_description.constData(), m_description.size(), key, 0),
                    buffer.data() + kChecksumBytes);
    if (file.write(buffer.append(m_description)) != kPreambleBytes + m_description.size())
        return false;

    for (const auto& [name, plane] : m_planes) {
        const at::Tensor packed = item.at(name).contiguous();
        const auto* pixels = static_cast<const char*>(packed.const_data_ptr());
        for (qint64 left = 0; left < plane.columns; left += kStripColumns) {
            const qint64 strip = plane.offsetOf(0, left);
            const qint64 lineBytes = plane.lineBytes(left);
            buffer.resize(plane.offsetOf(plane.rows, left) - strip);
            for (qint64 top = 0; top < plane.rows; top += plane.tileRows()) {
                const qint64 offset = plane.offsetOf(top, left);
                char* const tile = buffer.data() + (offset - strip);
                char* next = tile;
                for (qint64 row = top; row < std::min(top + plane.tileRows(), plane.rows); ++row, next += lineBytes)
                    std::memcpy(next, pixels + (row * plane.columns + left) * plane.pixelBytes, lineBytes);
                qToLittleEndian(checksumOf(tile, next - tile, key, offset), next);
            }
            if (file.write(buffer) != buffer.size())
                return false;
        }
    }
    return file.flush();
}

Tensors TileLayout::roomFor(const Cuts& cuts) const
{
    Tensors room;
    for (auto [name, shape] : m_shapes) {
        if (const auto cut = cuts.find(name); cut != cuts.end()) {
            const Walk walk = walkOf(cut->second, shape);
            shape[0] = walk.rows;
            shape[1] = walk.columns;
        }
        shape.insert(shape.begin(), 1);
        room.emplace(name, at::empty(shape, m_planes.at(name).type));
    }
    return room;
}

qint64 TileLayout::Plane::tileRows() const
{
    return piecesIn(kLeastTileBytes, std::max<qint64>(lineBytes(0), 1));
}

qint64 TileLayout::Plane::lineBytes(qint64 left) const
{
    return std::min(kStripColumns, columns - left) * pixelBytes;
}

qint64 TileLayout::Plane::offsetOf(qint64 top, qint64 left) const
{
    const qint64 tilesBefore = left / kStripColumns * piecesIn(rows, tileRows()) + piecesIn(top, tileRows());
    return start + left * rows * pixelBytes + top * lineBytes(left) + tilesBefore * kChecksumBytes;
}

TileReading::TileReading(const TileLayout& layout, quint64 key, const Cuts& cuts, const Tensors& stacks, qint64 index)
    : m_key(key)
{
    constexpr std::size_t kUsualStrips = 4;
    m_parts.reserve(layout.m_planes.size());
    m_stretches.reserve(kUsualStrips * layout.m_planes.size());
    for (const auto& [name, plane] : layout.m_planes) {
        Cut cut{{0, 0, plane.rows, plane.columns}};
        if (const auto chosen = cuts.find(name); chosen != cuts.end()) {
            cut = chosen->second;
            static_cast<void>(walkOf(cut, layout.m_shapes.at(name)));
        }
        const auto [top, first, height, width] = cut.window;
        m_parts.push_back(
            {&plane, cut, placeIn(stacks.at(name), index, plane.type, height * width * plane.pixelBytes)});
        for (qint64 left = first / kStripColumns * kStripColumns; left < first + width; left += kStripColumns)
            m_stretches.push_back({m_parts.back(), left});
    }
}

std::vector<ByteRange> TileReading::ranges() const
{
    std::vector<ByteRange> ranges(m_stretches.size());
    std::ranges::transform(m_stretches, ranges.begin(), &Stretch::range);
    return ranges;
}

void TileReading::take(std::size_t range, const char* bytes)
{
    Stretch& stretch = m_stretches.at(range);
    const auto& [plane, cut, target] = stretch.part;
    const Window& window = cut.window;
    const qint64 left = stretch.left;
    const qint64 bottom = window.top + window.height;
    const qint64 height = plane->tileRows();
    const qint64 pixelBytes = plane->pixelBytes;
    const qint64 line = plane->lineBytes(left);
    const qint64 from = std::max(left, window.left);
    const qint64 wantedBytes = (std::min(left + kStripColumns, window.left + window.width) - from) * pixelBytes;
    const qint64 start = stretch.range().offset;
    const char* tile = bytes;
    for (qint64 top = stretch.firstRow(); top < bottom; top += height) {
        const qint64 tileBytes = std::min(height, plane->rows - top) * line;
        if (checksumOf(tile, tileBytes, m_key, start + (tile - bytes)) != qFromLittleEndian<quint64>(tile + tileBytes))
            return;
        for (qint64 row = std::max(top, window.top); row < std::min(top + height, bottom); ++row) {
            std::memcpy(target + ((row - window.top) * window.width + from - window.left) * pixelBytes,
                        tile + (row - top) * line + (from - left) * pixelBytes, wantedBytes);
        }
        tile += tileBytes + kChecksumBytes;
    }
    stretch.isRead = true;
}

void TileReading::readRest(int descriptor)
{
    // The disk is asked for all of them before any is awaited, so a sample sleeps once and not for each strip.
    QByteArray buffer;
    for (const bool waits : {false, true}) {
        for (std::size_t index = 0; index < m_stretches.size(); ++index) {
            if (m_stretches[index].isRead)
                continue;
            const auto [offset, size] = m_stretches[index].range();
            buffer.resize(size);
            const iovec room{buffer.data(), static_cast<std::size_t>(size)};
            if (waits ? readAt(descriptor, offset, buffer.data(), size)
                      : ::preadv2(descriptor, &room, 1, offset, RWF_NOWAIT) == size)
                take(index, buffer.constData());
        }
    }
}

bool TileReading::isComplete() const
{
    return std::ranges::all_of(m_stretches, &Stretch::isRead);
}

qint64 TileReading::bytes() const
{
    qint64 bytes = 0;
    for (const Stretch& stretch : m_stretches)
        bytes += stretch.range().size;
    return bytes;
}

void TileReading::turn()
{
    for (const auto& [plane, cut, target] : m_parts)
        turnInPlace(target, cut, plane->pixelBytes);
}

qint64 TileReading::Stretch::firstRow() const
{
    return part.cut.window.top / part.plane->tileRows() * part.plane->tileRows();
}

qint64 TileReading::Stretch::endRow() const
{
    return std::min(piecesIn(part.cut.window.top + part.cut.window.height, part.plane->tileRows())
                        * part.plane->tileRows(),
                    part.plane->rows);
}

ByteRange TileReading::Stretch::range() const
{
    const qint64 offset = part.plane->offsetOf(firstRow(), left);
    return {offset, part.plane->offsetOf(endRow(), left) - offset};
}

} // namespace stoker::data
