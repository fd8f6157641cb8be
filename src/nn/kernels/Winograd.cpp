#include "nn/kernels/Winograd.h"

#include "nn/kernels/Pictures.h"
#include "nn/kernels/Slices.h"

#include <numeric>

namespace stoker::nn {
namespace {

/// With fewer, a thread would spend longer on reading or storing the filters than on multiplying.
constexpr int64_t kLeastTilesInSlice = 24;

int64_t blocksOf(const simd::PictureShape& side)
{
    return (side.channels + simd::kChannelBlock - 1) / simd::kChannelBlock;
}

simd::Span channelsOf(int64_t block, const simd::PictureShape& side)
{
    return {block * simd::kChannelBlock, std::min((block + 1) * simd::kChannelBlock, side.channels)};
}

/// Calls `body` on each thread with its number and `floats` of scratch memory.
template <typename Body>
void withScratch(int64_t threads, int64_t floats, const Body& body)
{
    const int64_t stride = (floats / simd::kMostLanes + 1) * simd::kMostLanes;
    const at::Tensor memory = at::empty({threads * stride}, at::kFloat);
    inParallel(threads,
               [&, first = addressOf<float>(memory)](int64_t thread) { body(thread, first + thread * stride); });
}

/// One convolution of pictures, which any number of threads can join. They share its tiles. Only where those are too
/// few do they also form groups that part the outputs, since each group transforms the inputs for itself.
class ConvolutionWork {
public:
    ConvolutionWork(const simd::ConvolutionRoutines& routines, const simd::Convolution& shape, const at::Tensor& input,
                    const simd::Taps& taps, const float* bias)
        : m_routines(routines)
        , m_filters(
              at::empty({simd::kWinogradPoints * shape.input.channels * shape.output.channels}, input.scalar_type()))
        , m_output(emptyPictures(shape.output, input.scalar_type()))
        , m_pass{shape, addressOf(input), addressOf<float>(m_filters), bias, addressOf(m_output)}
    {
        const Slices tiles(shape.tiles(), 2, kLeastTilesInSlice);
        const Slices outputs(shape.output.channels, simd::kChannelBlock, 1,
                             (at::get_num_threads() + tiles.size() - 1) / tiles.size());
        for (int64_t group = 0; group < outputs.size(); ++group)
            m_groups.push_back({outputs[group], SharedWork(tiles, simd::kTilesAtOnce)});
        m_threads = std::min<int64_t>(tiles.size() * outputs.size(), at::get_num_threads());
        shareOut(shape.input.channels, simd::kWinogradPoints * shape.output.channels, simd::kMostLanes,
                 [&, to = addressOf<float>(m_filters)](simd::Span inputs) {
                     routines.transformFilters(shape, taps, inputs, to);
                 });
    }

    [[nodiscard]] int64_t threads() const { return m_threads; }
    [[nodiscard]] const at::Tensor& output() const { return m_output; }

    void join(int64_t thread, float* scratch)
    {
        const int64_t groups = std::ssize(m_groups);
        for (int64_t turn = 0; turn < groups; ++turn) {
            Group& group = m_groups[(thread + turn) % groups];
            group.tiles.join(thread / groups,
                             [&](simd::Span tiles) { m_routines.convolve(m_pass, tiles, group.outputs, scratch); });
        }
    }

private:
    struct Group {
        simd::Span outputs;
        SharedWork tiles;
    };
    const simd::ConvolutionRoutines& m_routines;
    at::Tensor m_filters;
    at::Tensor m_output;
    simd::ConvolutionPass m_pass;
    std::vector<Group> m_groups;
    int64_t m_threads = 0;
};

/// The gradients of a convolution's parameters, in jobs of a block of channels and a part of the tiles.
class GradientWork {
public:
    GradientWork(const simd::ConvolutionRoutines& routines, const simd::Convolution& shape, const at::Tensor& input,
                 const at::Tensor& gradient)
        : m_routines(routines)
        , m_whole{shape, addressOf(input), addressOf(gradient)}
        , m_inputBlocks(blocksOf(shape.input))
        , m_blocks(m_inputBlocks * blocksOf(shape.output))
        , m_parts(shape.tiles(), 2, kLeastTilesInSlice, partsFor(m_blocks))
        , m_jobs(Slices(m_parts.size() * m_blocks, 1, 1), 1)
        , m_ofWeight(at::empty({m_parts.size(), shape.output.channels, 3, 3, shape.input.channels}, at::kFloat))
        , m_ofBias(at::empty({m_parts.size(), shape.output.channels}, at::kFloat))
    {}

    [[nodiscard]] int64_t threads() const { return m_jobs.threads(); }
    [[nodiscard]] at::Tensor ofWeight() const { return total(m_ofWeight).permute({0, 3, 1, 2}); }
    [[nodiscard]] at::Tensor ofBias() const { return total(m_ofBias); }

    void join(int64_t thread, float* scratch)
    {
        m_jobs.join(thread, [&](simd::Span one) {
            const int64_t part = one.first / m_blocks;
            simd::FilterGradient job = m_whole;
            job.inputs = channelsOf(one.first % m_inputBlocks, job.shape.input);
            job.outputs = channelsOf(one.first % m_blocks / m_inputBlocks, job.shape.output);
            job.ofWeights = addressOf<float>(m_ofWeight) + part * m_ofWeight.stride(0);
            job.ofBias = job.inputs.first == 0 ? addressOf<float>(m_ofBias) + part * m_ofBias.stride(0) : nullptr;
            m_routines.filterGradient(job, m_parts[part], scratch);
        });
    }

private:
    /// Each part needs a whole gradient of its own, so there are only as many as keep the threads evenly busy.
    static int64_t partsFor(int64_t blocks)
    {
        constexpr int64_t kEnoughJobsEach = 4;
        const int64_t threads = at::get_num_threads();
        return std::min(threads / std::gcd(threads, blocks), (kEnoughJobsEach * threads + blocks - 1) / blocks);
    }

    static at::Tensor total(const at::Tensor& byPart) { return byPart.size(0) == 1 ? byPart[0] : byPart.sum(0); }

    const simd::ConvolutionRoutines& m_routines;
    simd::FilterGradient m_whole;
    int64_t m_inputBlocks;
    int64_t m_blocks;
    Slices m_parts;
    SharedWork m_jobs;
    at::Tensor m_ofWeight;
    at::Tensor m_ofBias;
};

simd::Taps tapsOf(const at::Tensor& weight)
{
    return {addressOf<float>(weight), weight.stride(0), weight.stride(1), weight.stride(2), weight.stride(3)};
}

/// Those of the convolution from the outputs back to the inputs: each filter is turned by half a circle.
simd::Taps reversed(const simd::Taps& taps)
{
    return {taps.first + 2 * (taps.perRow + taps.perColumn), taps.perInput, taps.perOutput, -taps.perRow,
            -taps.perColumn};
}

} // namespace

Winograd::Winograd(const simd::ConvolutionRoutines& routines, const simd::Convolution& shape)
    : m_routines(routines)
    , m_shape(shape)
{}

at::Tensor Winograd::forward(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias) const
{
    const at::Tensor shifts = bias.defined() ? bias.contiguous() : bias;
    ConvolutionWork work(m_routines, m_shape, input, tapsOf(weight), addressOf<float>(shifts));
    withScratch(work.threads(), m_routines.scratchSize(m_shape),
                [&](int64_t thread, float* scratch) { work.join(thread, scratch); });
    return work.output();
}

Winograd::Gradients Winograd::backward(const at::Tensor& gradient, const at::Tensor& input,
                                       const at::Tensor& weight) const
{
    const simd::Convolution backwards{m_shape.output, m_shape.input};
    std::optional<GradientWork> toParameters;
    std::optional<ConvolutionWork> toInput;
    if (input.defined())
        toParameters.emplace(m_routines, m_shape, input, gradient);
    if (weight.defined())
        toInput.emplace(m_routines, backwards, gradient, reversed(tapsOf(weight)), nullptr);
    // The large jobs come first, and the small ones even out what the threads have done.
    withScratch(std::max(toParameters ? toParameters->threads() : 0, toInput ? toInput->threads() : 0),
                std::max(m_routines.scratchSize(m_shape), m_routines.scratchSize(backwards)),
                [&](int64_t thread, float* scratch) {
                    if (toParameters)
                        toParameters->join(thread, scratch);
                    if (toInput)
                        toInput->join(thread, scratch);
                });
    Gradients gradients{toInput ? toInput->output() : at::Tensor()};
    if (toParameters) {
        gradients.ofWeight = toParameters->ofWeight();
        gradients.ofBias = toParameters->ofBias();
    }
    return gradients;
}

} // namespace stoker::nn
