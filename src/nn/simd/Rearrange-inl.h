// Moving values between pixels and channels.
#if defined(STOKER_SIMD_REARRANGE) == defined(HWY_TARGET_TOGGLE)
#ifdef STOKER_SIMD_REARRANGE
#undef STOKER_SIMD_REARRANGE
#else
#define STOKER_SIMD_REARRANGE
#endif

#include "nn/simd/Lanes-inl.h"

#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

enum class Direction : uint8_t { ToPixels, ToChannels };

/// A factor of 2 in whole vectors, from one deep pixel to two rows of two. Returns the channels that it has moved.
template <Direction kDirection, typename Stored>
HWY_INLINE int64_t moveQuads(Stored* deep, Stored* upper, Stored* lower, int64_t channels)
{
    const hn::ScalableTag<Stored> tag;
    const auto lanes = static_cast<int64_t>(hn::Lanes(tag));
    int64_t channel = 0;
    for (; channel + lanes <= channels; channel += lanes) {
        Stored* const places[] = {upper + channel, upper + channels + channel, lower + channel,
                                  lower + channels + channel};
        if constexpr (kDirection == Direction::ToPixels) {
            hn::Vec<decltype(tag)> quad[4];
            hn::LoadInterleaved4(tag, deep + 4 * channel, quad[0], quad[1], quad[2], quad[3]);
            for (int corner = 0; corner < 4; ++corner)
                hn::StoreU(quad[corner], tag, places[corner]);
        } else {
            hn::StoreInterleaved4(hn::LoadU(tag, places[0]), hn::LoadU(tag, places[1]), hn::LoadU(tag, places[2]),
                                  hn::LoadU(tag, places[3]), tag, deep + 4 * channel);
        }
    }
    return channel;
}

template <typename Type, Direction kDirection>
void movePixels(const PictureShape& shape, int64_t factor, Span rows, const void* from, void* to)
{
    using Stored = typename Type::Stored;
    constexpr bool kToPixels = kDirection == Direction::ToPixels;
    auto* const deepPixels = static_cast<Stored*>(kToPixels ? const_cast<void*>(from) : to);
    auto* const flatPixels = static_cast<Stored*>(kToPixels ? to : const_cast<void*>(from));
    const int64_t area = factor * factor;
    const int64_t channels = shape.channels / area;
    const int64_t flatRow = shape.width * factor * channels;
    const int64_t width = shape.width;
    const int64_t depth = shape.channels;
    for (int64_t row = rows.first; row < rows.last; ++row) {
        Stored* const deep = deepPixels + row * width * depth;
        Stored* const flat = flatPixels + row * factor * flatRow;
        int64_t moved = 0;
        for (int64_t column = 0; factor == 2 && column < width; ++column) {
            Stored* const upper = flat + column * factor * channels;
            moved = moveQuads<kDirection>(deep + column * depth, upper, upper + flatRow, channels);
        }
        for (int64_t deepChannel = moved * area; deepChannel < depth; ++deepChannel) {
            Stored* inDeep = deep + deepChannel;
            Stored* inFlat =
                flat + deepChannel % area / factor * flatRow + deepChannel % factor * channels + deepChannel / area;
            for (int64_t column = 0; column < width; ++column, inDeep += depth, inFlat += factor * channels)
                *(kToPixels ? inFlat : inDeep) = *(kToPixels ? inDeep : inFlat);
        }
    }
}

/// The narrow row or column that a wide one's block takes, relative to it.
constexpr int64_t reachOfBlock(int64_t block)
{
    return 3 * block - 4;
}

template <typename Type>
void spread(const PictureShape& narrow, const PictureShape& wide, Span rows, const void* from, void* to)
{
    using Stored = typename Type::Stored;
    const int64_t channels = narrow.channels;
    const int64_t depth = wide.channels;
    for (int64_t row = rows.first; row < rows.last; ++row) {
        Stored* const out = static_cast<Stored*>(to) + row * wide.width * depth;
        std::fill_n(out, wide.width * depth, Stored{});
        for (int64_t block = 0; block < 9; ++block) {
            const int64_t y = row % wide.height + reachOfBlock(block / 3);
            if (y < 0 || y >= narrow.height)
                continue;
            const Stored* const in =
                static_cast<const Stored*>(from) + (row / wide.height * narrow.height + y) * narrow.width * channels;
            const int64_t reach = reachOfBlock(block % 3);
            const int64_t last = std::min(wide.width, narrow.width - reach);
            for (int64_t channel = 0; channel < channels; ++channel) {
                for (int64_t x = std::max<int64_t>(0, -reach); x < last; ++x)
                    out[x * depth + block * channels + channel] = in[(x + reach) * channels + channel];
            }
        }
    }
}

template <typename Type>
void gather(const PictureShape& narrow, const PictureShape& wide, Span rows, const void* from, void* to)
{
    using Stored = typename Type::Stored;
    constexpr int64_t kColumnsAtOnce = 128;
    const int64_t channels = narrow.channels;
    const int64_t depth = wide.channels;
    for (int64_t row = rows.first; row < rows.last; ++row) {
        const Stored* const image =
            static_cast<const Stored*>(from) + row / narrow.height * wide.height * wide.width * depth;
        for (int64_t left = 0; left < narrow.width; left += kColumnsAtOnce) {
            const int64_t right = std::min(left + kColumnsAtOnce, narrow.width);
            float sums[kMostFoldedChannels][kColumnsAtOnce] = {};
            for (int64_t block = 0; block < 9; ++block) {
                const int64_t y = row % narrow.height - reachOfBlock(block / 3);
                if (y < 0 || y >= wide.height)
                    continue;
                const Stored* const in = image + y * wide.width * depth + block * channels;
                const int64_t reach = reachOfBlock(block % 3);
                const int64_t last = std::min(right, wide.width + reach);
                for (int64_t channel = 0; channel < channels; ++channel) {
                    for (int64_t x = std::max(left, reach); x < last; ++x)
                        sums[channel][x - left] += Type::widen(in[(x - reach) * depth + channel]);
                }
            }
            Stored* const out = static_cast<Stored*>(to) + row * narrow.width * channels;
            for (int64_t channel = 0; channel < channels; ++channel) {
                for (int64_t x = left; x < right; ++x)
                    out[x * channels + channel] = Type::narrow(sums[channel][x - left]);
            }
        }
    }
}

} // namespace stoker::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
