#include "data/TileReading.h"

#include <QtEndian>

#include <sys/uio.h>

#include <algorithm>
#include <cstring>

namespace stoker::data {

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
        for (qint64 left = first / TileLayout::kStripColumns * TileLayout::kStripColumns; left < first + width;
             left += TileLayout::kStripColumns)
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
    const qint64 wantedBytes =
        (std::min(left + TileLayout::kStripColumns, window.left + window.width) - from) * pixelBytes;
    const qint64 start = stretch.range().offset;
    const char* tile = bytes;
    for (qint64 top = stretch.firstRow(); top < bottom; top += height) {
        const qint64 tileBytes = std::min(height, plane->rows - top) * line;
        if (TileLayout::checksumOf(tile, tileBytes, m_key, start + (tile - bytes))
            != qFromLittleEndian<quint64>(tile + tileBytes))
            return;
        for (qint64 row = std::max(top, window.top); row < std::min(top + height, bottom); ++row) {
            std::memcpy(target + ((row - window.top) * window.width + from - window.left) * pixelBytes,
                        tile + (row - top) * line + (from - left) * pixelBytes, wantedBytes);
        }
        tile += tileBytes + TileLayout::kChecksumBytes;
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
            if (waits ? readRange(descriptor, {offset, size}, buffer.data())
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
    const qint64 height = part.plane->tileRows();
    return std::min((part.cut.window.top + part.cut.window.height + height - 1) / height * height, part.plane->rows);
}

ByteRange TileReading::Stretch::range() const
{
    const qint64 offset = part.plane->offsetOf(firstRow(), left);
    return {offset, part.plane->offsetOf(endRow(), left) - offset};
}

} // namespace stoker::data
