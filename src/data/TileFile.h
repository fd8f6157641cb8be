#pragma once

#include "data/Cut.h"

#include <QFile>

#include <optional>

namespace stoker::data {

/// What a file of tiles holds: a decoded item, with each tensor in tiles, so that a crop costs a few
/// small reads. The header and every tile carry a checksum, since the file is never synced. `key` seeds those.
class TileLayout {
public:
    /// It changes with the order of the bytes, and is part of a file's name.
    static constexpr auto kVersion = "strips of 96";

    explicit TileLayout(const Tensors& item);
    /// Absent if the file is damaged, incomplete or of another item.
    [[nodiscard]] static std::optional<TileLayout> readFrom(const QFile& file, quint64 key);

    /// Equal for equal layouts.
    [[nodiscard]] const QByteArray& description() const { return m_description; }
    [[nodiscard]] const Shapes& shapes() const { return m_shapes; }
    [[nodiscard]] qint64 itemBytes() const { return m_itemBytes; }
    [[nodiscard]] qint64 fileBytes() const { return m_fileBytes; }

    /// Returns whether all was written.
    [[nodiscard]] bool write(QFile& file, quint64 key, const Tensors& item) const;
    /// Room for what cutFrom() gives of the item, each tensor as a stack of one.
    [[nodiscard]] Tensors roomFor(const Cuts& cuts) const;

private:
    friend class TileReading;

    /// A crop takes one call for each strip that it touches. Narrower ones would waste fewer bytes, but take more
    /// calls.
    static constexpr qint64 kStripColumns = 96;
    static constexpr qint64 kChecksumBytes = sizeof(quint64);

    /// One tensor, as rows and columns of pixels. It is cut into upright strips, whose tiles follow each other from the
    /// top down.
    struct Plane {
        at::ScalarType type;
        qint64 rows;
        qint64 columns;
        qint64 pixelBytes;
        qint64 start;

        [[nodiscard]] qint64 tileRows() const;
        [[nodiscard]] qint64 lineBytes(qint64 left) const;
        /// Of the tile whose first pixel that is; or of the end of its strip, for `top` = `rows`.
        [[nodiscard]] qint64 offsetOf(qint64 top, qint64 left) const;
    };

    explicit TileLayout(QByteArray description);
    /// It covers the place too, so that bytes from elsewhere in the file never pass.
    [[nodiscard]] static quint64 checksumOf(const char* bytes, qint64 size, quint64 key, qint64 offset);

    QByteArray m_description;
    Shapes m_shapes;
    std::map<std::string, Plane> m_planes;
    qint64 m_itemBytes = 0;
    qint64 m_fileBytes = 0;
};

} // namespace stoker::data
