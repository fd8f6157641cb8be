#pragma once

#include "data/Cut.h"
#include "data/DirectReader.h"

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

    QByteArray m_description;
    Shapes m_shapes;
    std::map<std::string, Plane> m_planes;
    qint64 m_itemBytes = 0;
    qint64 m_fileBytes = 0;
};

/// Gathers what cutFrom() gives of an item from its file, one range for each strip that a cut touches.
class TileReading {
public:
    /// It fills place `index` of `stacks`. Those and `layout` must outlive this.
    TileReading(const TileLayout& layout, quint64 key, const Cuts& cuts, const Tensors& stacks, qint64 index);

    [[nodiscard]] std::vector<ByteRange> ranges() const;
    /// `bytes` are those of that range. Damaged ones leave it missing.
    void take(std::size_t range, const char* bytes);
    /// Reads what is missing, through the system's cache.
    void readRest(int descriptor);
    [[nodiscard]] bool isComplete() const;
    [[nodiscard]] qint64 bytes() const;
    /// The last step, once it is complete.
    void turn();

private:
    struct Part {
        const TileLayout::Plane* plane;
        Cut cut;
        std::byte* target;
    };

    struct Stretch {
        Part part;
        qint64 left;
        bool isRead = false;

        [[nodiscard]] qint64 firstRow() const;
        [[nodiscard]] qint64 endRow() const;
        [[nodiscard]] ByteRange range() const;
    };

    quint64 m_key;
    std::vector<Part> m_parts;
    std::vector<Stretch> m_stretches;
};

} // namespace stoker::data
