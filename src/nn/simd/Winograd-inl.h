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
#include "nn/simd/Tiles-inl.h"
#include "nn/simd/Transforms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace stoker::nn::simd::HWY_NAMESPACE {

/// As kTilesAtOnce, in words, for the gradient of the filters.
inline constexpr int64_t kGradientTermsAtOnce = 48;
/// Added to the floats from one point's matrix to the next, which would otherwise share sets of the cache.
inline constexpr int64_t kStagger = kMostLanes;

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
