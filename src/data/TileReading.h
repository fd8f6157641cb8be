#pragma once

#include "data/ByteRange.h"
#include "data/TileFile.h"

namespace stoker::data {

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
