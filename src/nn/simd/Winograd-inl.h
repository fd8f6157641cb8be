// The 3×3 convolution by Winograd's F(2×2, 3×3) (Lavin and Gray, 2016): a tile of outputs is Aᵀ[(G g Gᵀ) ⊙ (Bᵀ d B)]A,
// for a filter g and a patch d of 4×4 inputs. That takes 16 multiplications where the direct form takes 36. Transforms
// and sums are in float32; only the two factors of a product are rounded to the type of element.
#if defined(STOKER_SIMD_WINOGRAD) == defined(HWY_TARGET_TOGGLE)
#ifdef STOKER_SIMD_WINOGRAD
#undef STOKER_SIMD_WINOGRAD
#else
#define STOKER_SIMD_WINOGRAD
#endif

#include "nn/simd/Product-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

/// As kTilesAtOnce, in words, for the gradient of the filters.
inline constexpr int64_t kGradientTermsAtOnce = 48;
/// Added to the floats from one point's matrix to the next, which would otherwise share sets of the cache.
inline constexpr int64_t kStagger = kMostLanes;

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

/// Their order is: block of outputs, point, word of inputs, output.
template <typename Type>
void transformFilters(const Convolution& shape, const Taps& given, Span inputs, float* filters)
{
    const Taps taps = given;
    const int64_t terms = shape.input.channels / Type::kPerWord;
    for (int64_t block = 0; block < shape.output.channels; block += kChannelBlock) {
        const int64_t width = std::min(kChannelBlock, shape.output.channels - block);
        float* const words = filters + block * kWinogradPoints * terms;
        for (int64_t output = 0; output < width; output += kLanes) {
            for (int64_t input = inputs.first; input < inputs.last; input += Type::kPerWord) {
                storeAsWords<Type>(Filter(taps, block + output, input),
                                   Filter(taps, block + output, input + Type::kPerWord - 1),
                                   words + input / Type::kPerWord * width + output, terms * width);
            }
        }
    }
}

/// A matrix for each point, in scratch memory.
struct PointMatrices {
    float* first;
    int64_t perPoint;

    static constexpr int64_t sizeFor(int64_t floats) { return kWinogradPoints * (floats + kStagger); }

    /// Takes them from the front of `scratch`.
    PointMatrices(float*& scratch, int64_t floats)
        : first(scratch)
        , perPoint(floats + kStagger)
    {
        scratch += sizeFor(floats);
    }

    float* operator[](int64_t point) const { return first + point * perPoint; }
};

template <typename Type>
int64_t scratchSize(const Convolution& shape)
{
    const int64_t pass = PointMatrices::sizeFor(kTilesAtOnce * shape.input.channels / Type::kPerWord)
                         + PointMatrices::sizeFor(kTilesAtOnce * kChannelBlock);
    const int64_t gradient = 2 * PointMatrices::sizeFor(kGradientTermsAtOnce * kChannelBlock)
                             + PointMatrices::sizeFor(kChannelBlock * kChannelBlock);
    return std::max(pass, gradient) + shape.input.channels + kChannelBlock;
}

template <typename Type>
HWY_NOINLINE void transformInputs(const ConvolutionPass& pass, Span tiles, const float* zeros, PointMatrices patches)
{
    using Stored = typename Type::Stored;
    const PictureShape shape = pass.shape.input;
    const int64_t padding = pass.shape.padding();
    TileWalk walk(pass.shape, tiles.first);
    for (int64_t tile = 0; tile < tiles.last - tiles.first; ++tile, walk.advance()) {
        typename InputPatch<Type>::Pixels pixels;
        walk.locate(static_cast<const Stored*>(pass.input), shape, padding, reinterpret_cast<const Stored*>(zeros),
                    pixels);
        for (int64_t channel = 0; channel < shape.channels; channel += kLanes) {
            const InputPatch<Type> patch(pixels, channel);
            Stored* to = reinterpret_cast<Stored*>(patches.first) + tile * shape.channels + channel;
            STOKER_SIMD_UNROLL
            for (int row = 0; row < 4; ++row) {
                Floats points[4];
                patch.transformRow(row, points);
                for (int x = 0; x < 4; ++x, to += patches.perPoint * Type::kPerWord)
                    Type::store(points[x], to);
            }
        }
    }
}

/// `discarded` takes the pixels of a tile that are off the picture.
template <typename Type>
HWY_NOINLINE void transformOutputs(const ConvolutionPass& pass, Span tiles, Span outputs, PointMatrices products,
                                   float* discarded)
{
    using Stored = typename Type::Stored;
    const PictureShape shape = pass.shape.output;
    const float* const bias = pass.bias;
    const int64_t width = outputs.last - outputs.first;
    TileWalk walk(pass.shape, tiles.first);
    for (int64_t tile = 0; tile < tiles.last - tiles.first; ++tile, walk.advance()) {
        Stored* pixels[2][2];
        walk.locate(static_cast<Stored*>(pass.output) + outputs.first, shape, 0, reinterpret_cast<Stored*>(discarded),
                    pixels);
        for (int64_t channel = 0; channel < width; channel += kLanes) {
            const float* from = products.first + tile * width + channel;
            Floats mixed[2][4];
            for (int row = 0; row < 4; ++row) {
                Floats points[4];
                for (int x = 0; x < 4; ++x, from += products.perPoint)
                    points[x] = loadFloats(from);
                mixed[0][row] = points[0] + points[1] + points[2];
                mixed[1][row] = points[1] - points[2] - points[3];
            }
            const Floats shift = bias ? loadFloats(bias + outputs.first + channel) : hn::Zero(kFloats);
            for (int x = 0; x < 2; ++x) {
                Type::store(mixed[x][0] + mixed[x][1] + mixed[x][2] + shift, pixels[0][x] + channel);
                Type::store(mixed[x][1] - mixed[x][2] - mixed[x][3] + shift, pixels[1][x] + channel);
            }
        }
    }
}

template <typename Type>
void convolve(const ConvolutionPass& pass, Span tiles, Span outputs, float* scratch)
{
    const int64_t terms = pass.shape.input.channels / Type::kPerWord;
    const PointMatrices patches(scratch, kTilesAtOnce * terms);
    const PointMatrices products(scratch, kTilesAtOnce * kChannelBlock);
    float* const zeros = scratch;
    float* const discarded = std::fill_n(zeros, terms, 0.0F);

    const Convolution& shape = pass.shape;
    const int64_t count = tiles.last - tiles.first;
    transformInputs<Type>(pass, tiles, zeros, patches);
    for (int64_t point = 0; count % 2 == 1 && point < kWinogradPoints; ++point)
        std::fill_n(patches[point] + count * terms, terms, 0.0F);
    // The tiles before have brought in all of a patch but its last corner.
    Lookahead<typename Type::Stored> nextInputs(shape, {tiles.last, tiles.last + count}, pass.input, shape.input,
                                                shape.padding() - 2, {0, shape.input.channels});
    for (int64_t block = outputs.first; block < outputs.last; block += kChannelBlock) {
        const int64_t width = std::min(kChannelBlock, outputs.last - block);
        const float* const filters = pass.filters + block * kWinogradPoints * terms;
        Lookahead<typename Type::Stored> targets(shape, tiles, pass.output, shape.output, 0, {block, block + width});
        for (int64_t point = 0; point < kWinogradPoints; ++point) {
            targets.fetchShare();
            if (block + width == outputs.last)
                nextInputs.fetchShare();
            multiply<Type>({.rows = count + count % 2,
                            .columns = width,
                            .terms = terms,
                            .left = patches[point],
                            .leftPerRow = terms,
                            .leftPerTerm = 1,
                            .right = filters + point * terms * width,
                            .result = products[point],
                            .addsToResult = false});
        }
        transformOutputs<Type>(pass, tiles, {block, block + width}, products, discarded);
    }
}

/// Here the tiles are the terms, so each word takes kPerWord of them.
template <typename Type>
HWY_NOINLINE void transformBothSides(const FilterGradient& given, Span tiles, const float* zeros, PointMatrices patches,
                                     PointMatrices gradients)
{
    using Stored = typename Type::Stored;
    constexpr int64_t kLast = Type::kPerWord - 1;
    const FilterGradient job = given;
    const auto* const outside = reinterpret_cast<const Stored*>(zeros);
    const int64_t inputs = job.inputs.last - job.inputs.first;
    const int64_t outputs = job.outputs.last - job.outputs.first;
    TileWalk walk(job.shape, tiles.first);
    for (int64_t term = 0, tile = tiles.first; tile < tiles.last; ++term) {
        typename InputPatch<Type>::Pixels in[Type::kPerWord];
        typename GradientTile<Type>::Pixels out[Type::kPerWord];
        for (int64_t part = 0; part <= kLast; ++part, ++tile, walk.advance()) {
            // Past the last tile, no pixel is on the picture.
            const bool isReal = tile < tiles.last;
            walk.locate(static_cast<const Stored*>(job.input) + job.inputs.first,
                        isReal ? job.shape.input : PictureShape(), job.shape.padding(), outside, in[part]);
            walk.locate(static_cast<const Stored*>(job.outputGradient) + job.outputs.first,
                        isReal ? job.shape.output : PictureShape(), 0, outside, out[part]);
        }
        for (int64_t channel = 0; channel < inputs; channel += kLanes) {
            storeAsWords<Type>(InputPatch<Type>(in[0], channel), InputPatch<Type>(in[kLast], channel),
                               patches.first + term * inputs + channel, patches.perPoint);
        }
        for (int64_t channel = 0; channel < outputs; channel += kLanes) {
            const GradientTile<Type> first(out[0], channel);
            const GradientTile<Type> last(out[kLast], channel);
            storeAsWords<Type>(first, last, gradients.first + term * outputs + channel, gradients.perPoint);
            if (job.ofBias) {
                float* const bias = job.ofBias + job.outputs.first + channel;
                storeFloats(loadFloats(bias) + (kLast > 0 ? first.sum() + last.sum() : first.sum()), bias);
            }
        }
    }
}

/// Gᵀ s G, for the sums s at the points.
HWY_NOINLINE inline void storeFilterGradient(const FilterGradient& job, PointMatrices sums)
{
    const int64_t inputs = job.inputs.last - job.inputs.first;
    const int64_t allInputs = job.shape.input.channels;
    const auto toTaps = [](const Floats(&points)[4], Floats(&taps)[3]) STOKER_SIMD_LAMBDA {
        const Floats half = hn::Set(kFloats, 0.5F);
        taps[0] = hn::MulAdd(points[1] + points[2], half, points[0]);
        taps[1] = (points[1] - points[2]) * half;
        taps[2] = hn::MulAdd(points[1] + points[2], half, points[3]);
    };
    for (int64_t output = 0; output < job.outputs.last - job.outputs.first; ++output) {
        float* const weights = job.ofWeights + (job.outputs.first + output) * 9 * allInputs + job.inputs.first;
        for (int64_t input = 0; input < inputs; input += kLanes) {
            Floats mixed[4][3];
            for (int row = 0; row < 4; ++row) {
                Floats points[4];
                for (int x = 0; x < 4; ++x)
                    points[x] = loadFloats(sums[4 * row + x] + output * inputs + input);
                toTaps(points, mixed[row]);
            }
            for (int x = 0; x < 3; ++x) {
                Floats taps[3];
                toTaps({mixed[0][x], mixed[1][x], mixed[2][x], mixed[3][x]}, taps);
                for (int y = 0; y < 3; ++y)
                    storeFloats(taps[y], weights + (3 * y + x) * allInputs + input);
            }
        }
    }
}

/// The span must not be empty.
template <typename Type>
void filterGradient(const FilterGradient& job, Span tiles, float* scratch)
{
    constexpr int64_t kTiles = kGradientTermsAtOnce * Type::kPerWord;
    const int64_t inputs = job.inputs.last - job.inputs.first;
    const int64_t outputs = job.outputs.last - job.outputs.first;
    const PointMatrices patches(scratch, kGradientTermsAtOnce * inputs);
    const PointMatrices gradients(scratch, kGradientTermsAtOnce * outputs);
    const PointMatrices sums(scratch, outputs * inputs);
    float* const zeros = scratch;
    std::fill_n(zeros, kChannelBlock, 0.0F);
    if (job.ofBias)
        std::fill_n(job.ofBias + job.outputs.first, outputs, 0.0F);

    for (int64_t first = tiles.first; first < tiles.last; first += kTiles) {
        const int64_t count = std::min(kTiles, tiles.last - first);
        transformBothSides<Type>(job, {first, first + count}, zeros, patches, gradients);
        const Convolution& shape = job.shape;
        const Span next{first + count, std::min(first + count + kTiles, tiles.last)};
        Lookahead<typename Type::Stored> nextInputs(shape, next, job.input, shape.input, shape.padding() - 2,
                                                    job.inputs);
        Lookahead<typename Type::Stored> nextGradients(shape, next, job.outputGradient, shape.output, 0, job.outputs);
        for (int64_t point = 0; point < kWinogradPoints; ++point) {
            nextInputs.fetchShare();
            nextGradients.fetchShare();
            multiply<Type>({.rows = outputs,
                            .columns = inputs,
                            .terms = (count + Type::kPerWord - 1) / Type::kPerWord,
                            .left = gradients[point],
                            .leftPerRow = 1,
                            .leftPerTerm = outputs,
                            .right = patches[point],
                            .result = sums[point],
                            .addsToResult = first > tiles.first});
        }
    }
    storeFilterGradient(job, sums);
}

} // namespace stoker::nn::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
