#pragma once

#include "data/Cut.h"

#include <QFile>

#include <optional>

namespace stoker::data {

/// What a file of tiles holds: a decoded item, with each tensor in tiles, so that a crop costs one or two
/// small reads. The header and every tile carry a checksum, since the file is never synced. `key` seeds those.
class TileLayout {
public:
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
    /// What cutFrom() gives of the item. Absent if a tile cannot be read or is damaged. Adds to `bytesRead`.
    [[nodiscard]] std::optional<Tensors> read(const QFile& file, quint64 key, const Cuts& cuts,
                                              qint64& bytesRead) const;

private:
    /// One tensor, as rows and columns of pixels. Its tiles follow each other row by row.
    struct Plane {
        at::ScalarType type;
        qint64 rows;
        qint64 columns;
        qint64 pixelBytes;
        qint64 start;

        /// Of the tile whose first pixel that is; or of the end of its band, for `column` = `columns`.
        [[nodiscard]] qint64 offsetOf(qint64 row, qint64 column) const;
        [[nodiscard]] bool read(const QFile& file, quint64 key, const Window& window, std::byte* target,
                                qint64& bytesRead) const;
    };

    explicit TileLayout(QByteArray description);

    QByteArray m_description;
    Shapes m_shapes;
    std::map<std::string, Plane> m_planes;
    qint64 m_itemBytes = 0;
    qint64 m_fileBytes = 0;
};

} // namespace stoker::data
