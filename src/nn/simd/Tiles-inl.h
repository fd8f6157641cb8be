// Where the pixels of a convolution's tiles lie.
#if defined(STOKER_SIMD_TILES) == defined(HWY_TARGET_TOGGLE)
#ifdef STOKER_SIMD_TILES
#undef STOKER_SIMD_TILES
#else
#define STOKER_SIMD_TILES
#endif

#include "nn/simd/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

/// Goes through the tiles of a convolution in order.
class TileWalk {
public:
    TileWalk(const Convolution& shape, int64_t tile)
        : m_rows(shape.tileRows())
        , m_columns(shape.tileColumns())
        , m_image(tile / (m_rows * m_columns))
        , m_row(tile / m_columns % m_rows)
        , m_column(tile % m_columns)
    {}

    HWY_INLINE void advance()
    {
        if (++m_column < m_columns)
            return;
        m_column = 0;
        if (++m_row < m_rows)
            return;
        m_row = 0;
        ++m_image;
    }

    /// The addresses of a square of pixels that starts `padding` before the tile; `outside` for those off the picture.
    template <int kSide, typename Stored>
    HWY_INLINE void locate(Stored* pictures, const PictureShape& shape, int64_t padding, Stored* outside,
                           Stored* (&pixels)[kSide][kSide]) const
    {
        const int64_t top = 2 * m_row - padding;
        const int64_t left = 2 * m_column - padding;
        const int64_t corner = ((m_image * shape.height + top) * shape.width + left) * shape.channels;
        const bool isInside = top >= 0 && left >= 0 && top + kSide <= shape.height && left + kSide <= shape.width;
        for (int y = 0; y < kSide; ++y) {
            for (int x = 0; x < kSide; ++x) {
                const bool isThere =
                    isInside || (top + y >= 0 && top + y < shape.height && left + x >= 0 && left + x < shape.width);
                pixels[y][x] = isThere ? pictures + corner + (y * shape.width + x) * shape.channels : outside;
            }
        }
    }

private:
    int64_t m_rows;
    int64_t m_columns;
    int64_t m_image;
    int64_t m_row;
    int64_t m_column;
};

/// Asks memory for the pixels of coming tiles, a share at each point, while the multipliers are busy with others.
template <typename Stored>
class Lookahead {
public:
    /// Of each tile, it takes the 2×2 pixels that start `padding` before it, and `channels` of them.
    Lookahead(const Convolution& convolution, Span tiles, const void* pictures, const PictureShape& shape,
              int64_t padding, Span channels)
        : m_walk(convolution, tiles.first)
        , m_left(std::min(tiles.last, convolution.tiles()) - tiles.first)
        , m_share((m_left + kWinogradPoints - 1) / kWinogradPoints)
        , m_pictures(static_cast<const Stored*>(pictures) + channels.first)
        , m_shape(shape)
        , m_padding(padding)
        , m_channels(channels.last - channels.first)
    {}

    HWY_INLINE void fetchShare()
    {
        constexpr int64_t kPerLine = 64 / sizeof(Stored);
        for (int64_t tile = 0; tile < m_share && m_left > 0; ++tile, --m_left, m_walk.advance()) {
            const Stored* pixels[2][2];
            m_walk.locate(m_pictures, m_shape, m_padding, m_pictures, pixels);
            for (int corner = 0; corner < 4; ++corner) {
                for (int64_t channel = 0; channel < m_channels; channel += kPerLine)
                    __builtin_prefetch(pixels[corner / 2][corner % 2] + channel, 0, 2);
            }
        }
    }

private:
    TileWalk m_walk;
    int64_t m_left;
    int64_t m_share;
    const Stored* m_pictures;
    PictureShape m_shape;
    int64_t m_padding;
    int64_t m_channels;
};

} // namespace stoker::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
