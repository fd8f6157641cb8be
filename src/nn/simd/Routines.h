#pragma once

#include <cstdint>

// The inner loops of the CPU's kernels, compiled once for each instruction set. They work on plain memory in the order
// image, row, column, channel, on the calling thread, and never throw. A `void*` points at elements of the type that
// the routines were chosen for.
namespace stoker::nn::simd {

/// Each includes those before it.
enum class InstructionSet : uint8_t { Portable, Avx2, Avx512, Avx512Bf16 };
enum class Element : uint8_t { Float32, BFloat16 };

/// Every vector's number of lanes divides this.
inline constexpr int64_t kMostLanes = 16;

/// From `first` up to, but without, `last`.
struct Span {
    int64_t first = 0;
    int64_t last = 0;
};

struct PictureShape {
    int64_t images = 0;
    int64_t height = 0;
    int64_t width = 0;
    int64_t channels = 0;
};

enum class Curve : uint8_t {
    Rectifier, ///< z where it is positive, and otherwise z × slope.
    Swish      ///< z times its sigmoid.
};

/// The curve at z = (input − centre) × scale + shift + addend. Each float array repeats its channels' values up to
/// `period`, a multiple of kMostLanes. Spans are of elements, and start at a whole period.
struct Pointwise {
    int64_t period = 0;
    const void* input = nullptr;
    const void* addend = nullptr; ///< May be null.
    const float* centre = nullptr;
    const float* scale = nullptr;
    const float* shift = nullptr;
    const float* slope = nullptr;
    Curve curve = Curve::Rectifier;
};

/// With dz as the gradient at z, that of the input is (dz − drift − (input − centre) × tilt) × scale.
struct PointwiseGradients {
    const void* ofOutput = nullptr;
    const float* drift = nullptr;
    const float* tilt = nullptr;
    void* ofInput = nullptr;  ///< May be null.
    void* ofAddend = nullptr; ///< May be null, and must be if `ofInput` is.
};

enum class Distance : uint8_t { Absolute, Squared, Charbonnier };
inline constexpr float kCharbonnierEpsilon = 1e-6F;

struct Comparison {
    Distance distance = Distance::Absolute;
    const void* output = nullptr;
    const float* target = nullptr;
};

/// A 3×3 convolution with a stride of 1. Both numbers of channels are multiples of kMostLanes. Its work is counted in
/// tiles of 2×2 output pixels.
struct Convolution {
    PictureShape input;
    PictureShape output; ///< As large as the input, or a pixel larger or smaller on every side.

    [[nodiscard]] int64_t padding() const { return (output.height - input.height) / 2 + 1; }
    [[nodiscard]] int64_t tileRows() const { return (output.height + 1) / 2; }
    [[nodiscard]] int64_t tileColumns() const { return (output.width + 1) / 2; }
    [[nodiscard]] int64_t tiles() const { return output.images * tileRows() * tileColumns(); }
};

/// Weights of 3×3 taps, with the distances between neighbours, which may be negative.
struct Taps {
    const float* first = nullptr;
    int64_t perOutput = 0;
    int64_t perInput = 0;
    int64_t perRow = 0;
    int64_t perColumn = 0;
};

struct ConvolutionPass {
    Convolution shape;
    const void* input = nullptr;
    const float* filters = nullptr; ///< From transformFilters().
    const float* bias = nullptr;    ///< May be null.
    void* output = nullptr;
};

/// The share of some tiles in the gradient of the weights between some channels, at most kChannelBlock of each kind.
struct FilterGradient {
    Convolution shape;
    const void* input = nullptr;
    const void* outputGradient = nullptr;
    Span inputs;
    Span outputs;
    float* ofWeights = nullptr; ///< [all outputs, 3, 3, all inputs]. Only this block's part is written.
    float* ofBias = nullptr;    ///< [all outputs], likewise. May be null.
};

inline constexpr int64_t kChannelBlock = 64;
/// The tiles that are convolved at a time, so that all they need stays in the second-level cache.
inline constexpr int64_t kTilesAtOnce = 48;
/// A transformed filter or tile has 4×4 values.
inline constexpr int64_t kWinogradPoints = 16;

struct ConvolutionRoutines {
    /// `filters` has room for kWinogradPoints × inputs × outputs elements. The span of inputs has even ends.
    void (*transformFilters)(const Convolution& shape, const Taps& taps, Span inputs, float* filters);
    /// The floats of scratch memory that one call of either routine below needs.
    int64_t (*scratchSize)(const Convolution& shape);
    /// At most kTilesAtOnce. The outputs start at a multiple of kChannelBlock, and end at one or with the last.
    void (*convolve)(const ConvolutionPass& pass, Span tiles, Span outputs, float* scratch);
    void (*filterGradient)(const FilterGradient& job, Span tiles, float* scratch);
};

inline constexpr int64_t kMostFoldedChannels = 4;

struct Routines {
    /// Adds to two periods of `sums`: input − centre, and its square. `scratch` is as long as `sums`.
    void (*addMoments)(const Pointwise& pass, Span elements, double* sums, float* scratch);
    void (*pointwise)(const Pointwise& pass, Span elements, void* output);
    /// Unless `sums` is null, adds to three periods of it: dz, dz × (input − centre), and the slope's gradient.
    void (*pointwiseBackward)(const Pointwise& pass, const PointwiseGradients& gradients, Span elements, double* sums,
                              float* scratch);

    double (*sumDistances)(const Comparison& comparison, Span elements);
    void (*distanceGradient)(const Comparison& comparison, Span elements, float factor, void* gradient);

    /// PyTorch's pixel shuffle and its inverse. The shape and the rows, counted over all images, are the deep side's.
    void (*shuffle)(const PictureShape& deep, int64_t factor, Span rows, const void* from, void* to);
    void (*unshuffle)(const PictureShape& deep, int64_t factor, Span rows, const void* from, void* to);

    /// Copies to each pixel of `wide`, which is a pixel larger on every side, the channels of the 3×3 pixels of
    /// `narrow` around it at a spacing of 3, and then zeros. The rows are those of `wide`.
    void (*spread)(const PictureShape& narrow, const PictureShape& wide, Span rows, const void* from, void* to);
    /// The adjoint of spread(). The rows are those of `narrow`, which has at most kMostFoldedChannels.
    void (*gather)(const PictureShape& narrow, const PictureShape& wide, Span rows, const void* from, void* to);

    /// Null where vectors cannot multiply these elements, or are not the fastest way to.
    const ConvolutionRoutines* convolution;
};

/// The best one of this processor.
[[nodiscard]] InstructionSet supportedInstructions();
/// `instructions` must be supported.
[[nodiscard]] const Routines& routinesFor(InstructionSet instructions, Element element);

} // namespace stoker::nn::simd
