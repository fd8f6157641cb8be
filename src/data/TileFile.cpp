#include "data/TileFile.h"

#include "data/ByteRange.h"

#include <QCborArray>
#include <QCborValue>
#include <QtEndian>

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

/// The description's length and checksum.
constexpr qint64 kPreambleBytes = 2 * sizeof(quint64);
constexpr qint64 kMaxDescriptionBytes = qint64{1} << 16;
constexpr qint64 kLeastTileBytes = 1536;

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
    if (!readRange(file.handle(), {0, kPreambleBytes}, preamble.data()))
        return std::nullopt;
    const auto length = qFromLittleEndian<qint64>(preamble.data());
    QByteArray description(std::clamp<qint64>(length, 0, kMaxDescriptionBytes), Qt::Uninitialized);
    if (description.size() != length || !readRange(file.handle(), {kPreambleBytes, length}, description.data())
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
    for (const auto& [name, shape] : m_shapes) {
        const auto cut = cuts.find(name);
        room.emplace(name,
                     emptyStack(1, cut == cuts.end() ? shape : shapeOf(cut->second, shape), m_planes.at(name).type));
    }
    return room;
}

quint64 TileLayout::checksumOf(const char* bytes, qint64 size, quint64 key, qint64 offset)
{
    return XXH3_64bits(bytes, size) ^ key ^ static_cast<quint64>(offset);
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

} // namespace stoker::data
