// The transforms into the 4×4 points of Winograd's F(2×2, 3×3), for one vector of channels.
#if defined(STOKER_SIMD_TRANSFORMS) == defined(HWY_TARGET_TOGGLE)
#ifdef STOKER_SIMD_TRANSFORMS
#undef STOKER_SIMD_TRANSFORMS
#else
#define STOKER_SIMD_TRANSFORMS
#endif

#include "nn/simd/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

/// Bᵀ d B for a vector of channels, a row at a time.
template <typename Type>
class InputPatch {
public:
    using Pixels = const typename Type::Stored* [4][4];

    HWY_INLINE InputPatch(const Pixels& pixels, int64_t channel)
        : m_pixels(pixels)
        , m_channel(channel)
    {
        for (int x = 0; x < 4; ++x) {
            m_second[x] = Type::load(pixels[1][x] + channel);
            m_third[x] = Type::load(pixels[2][x] + channel);
        }
    }

    HWY_INLINE void transformRow(int row, Floats (&points)[4]) const
    {
        Floats mixed[4];
        for (int x = 0; x < 4; ++x) {
            mixed[x] = row == 0   ? Type::load(m_pixels[0][x] + m_channel) - m_third[x]
                       : row == 1 ? m_second[x] + m_third[x]
                       : row == 2 ? m_third[x] - m_second[x]
                                  : m_second[x] - Type::load(m_pixels[3][x] + m_channel);
        }
        points[0] = mixed[0] - mixed[2];
        points[1] = mixed[1] + mixed[2];
        points[2] = mixed[2] - mixed[1];
        points[3] = mixed[1] - mixed[3];
    }

private:
    const Pixels& m_pixels;
    int64_t m_channel;
    Floats m_second[4];
    Floats m_third[4];
};

/// A y Aᵀ for a vector of channels, where y is a tile of the output's gradient.
template <typename Type>
class GradientTile {
public:
    using Pixels = const typename Type::Stored* [2][2];

    HWY_INLINE GradientTile(const Pixels& pixels, int64_t channel)
    {
        for (int x = 0; x < 2; ++x) {
            m_upper[x] = Type::load(pixels[0][x] + channel);
            m_lower[x] = Type::load(pixels[1][x] + channel);
        }
    }

    HWY_INLINE void transformRow(int row, Floats (&points)[4]) const
    {
        const Floats left = pointOf(row, m_upper[0], m_lower[0]);
        const Floats right = pointOf(row, m_upper[1], m_lower[1]);
        for (int x = 0; x < 4; ++x)
            points[x] = pointOf(x, left, right);
    }

    HWY_INLINE Floats sum() const { return (m_upper[0] + m_lower[0]) + (m_upper[1] + m_lower[1]); }

private:
    static HWY_INLINE Floats pointOf(int point, Floats first, Floats second)
    {
        return point == 0 ? first : point == 1 ? first + second : point == 2 ? first - second : hn::Neg(second);
    }

    Floats m_upper[2];
    Floats m_lower[2];
};

/// G g Gᵀ for a vector of outputs.
class Filter {
public:
    HWY_INLINE Filter(const Taps& taps, int64_t output, int64_t input)
    {
        const hn::RebindToSigned<FloatTag> integers;
        const auto lanes = hn::Iota(integers, 0) * hn::Set(integers, static_cast<int32_t>(taps.perOutput));
        for (int y = 0; y < 3; ++y) {
            for (int x = 0; x < 3; ++x) {
                const float* const tap =
                    taps.first + output * taps.perOutput + input * taps.perInput + y * taps.perRow + x * taps.perColumn;
                m_taps[y][x] = taps.perOutput == 1 ? loadFloats(tap) : hn::GatherIndex(kFloats, tap, lanes);
            }
        }
    }

    HWY_INLINE void transformRow(int row, Floats (&points)[4]) const
    {
        Floats mixed[3];
        for (int x = 0; x < 3; ++x)
            mixed[x] = pointOf(row, m_taps[0][x], m_taps[1][x], m_taps[2][x]);
        for (int x = 0; x < 4; ++x)
            points[x] = pointOf(x, mixed[0], mixed[1], mixed[2]);
    }

private:
    static HWY_INLINE Floats pointOf(int point, Floats first, Floats second, Floats third)
    {
        if (point == 0 || point == 3)
            return point == 0 ? first : third;
        return (point == 1 ? first + third + second : first + third - second) * hn::Set(kFloats, 0.5F);
    }

    Floats m_taps[3][3];
};

/// Stores each point of two squares as one vector of words. With one term to a word, the last square is not used.
template <typename Type, typename Square>
HWY_INLINE void storeAsWords(const Square& first, const Square& last, float* words, int64_t perPoint)
{
    STOKER_SIMD_UNROLL
    for (int row = 0; row < 4; ++row) {
        Floats ofFirst[4];
        Floats ofLast[4];
        first.transformRow(row, ofFirst);
        last.transformRow(row, ofLast);
        for (int x = 0; x < 4; ++x, words += perPoint)
            storeFloats(Type::toWords(ofFirst[x], ofLast[x]), words);
    }
}

} // namespace stoker::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
