#include "nn/kernels/Pointwise.h"

#include "nn/kernels/Kernel.h"
#include "nn/kernels/KernelChoice.h"
#include "nn/kernels/Pictures.h"
#include "nn/kernels/Slices.h"

#include <cmath>
#include <numeric>

namespace stoker::nn {
namespace {

at::Tensor stepsByOperators(at::Tensor values, const PointwiseSteps& steps)
{
    if (const auto& norm = steps.normalisation) {
        values = at::batch_norm(values, norm->weight, norm->bias, norm->runningMean, norm->runningVariance,
                                norm->learns, norm->momentum, norm->epsilon, /*cudnn_enabled=*/true);
    }
    if (steps.addend.defined())
        values = steps.addend + values;
    if (!steps.activation)
        return values;
    const auto& [curve, slopes, slope, mayOverwrite] = *steps.activation;
    if (curve == simd::Curve::Swish)
        return at::silu(values);
    if (slopes.defined())
        return at::prelu(values, slopes);
    return slope == 0 && mayOverwrite ? values.relu_() : at::leaky_relu(values, slope);
}

using ByChannel = std::vector<double>;

/// Pictures as one flat array, whose channels' values repeat in a period of whole vectors.
class Periods {
public:
    explicit Periods(const at::Tensor& pictures)
        : m_elements(pictures.numel())
        , m_channels(pictures.size(1))
        , m_period(periodFor(m_channels))
        , m_slices(m_elements, m_period, kElementsForAThread)
    {}

    [[nodiscard]] int64_t period() const { return m_period; }
    template <typename Body>
    void forSpans(const Body& body) const
    {
        shareOut(m_elements, 1, m_period, body);
    }

    template <typename ValueOf>
    [[nodiscard]] std::vector<float> repeated(const ValueOf& valueOf) const
    {
        std::vector<float> values(m_period);
        for (int64_t place = 0; place < m_period; ++place)
            values[place] = place < m_channels ? static_cast<float>(valueOf(place)) : values[place - m_channels];
        return values;
    }

    /// Has `addUp` fill that many periods of sums for each slice, and totals them by channel.
    template <std::size_t kSums, typename AddUp>
    [[nodiscard]] std::array<ByChannel, kSums> total(const AddUp& addUp) const
    {
        // The gap keeps threads off each other's lines of the cache.
        const int64_t stride = static_cast<int64_t>(kSums) * m_period + 2 * simd::kMostLanes;
        std::vector<double> sums(m_slices.size() * stride);
        std::vector<float> scratch(sums.size());
        m_slices.run([&](int64_t slice, simd::Span elements) {
            addUp(elements, &sums[slice * stride], &scratch[slice * stride]);
        });
        std::array<ByChannel, kSums> totals;
        for (int64_t index = 0; ByChannel & total : totals) {
            total.resize(m_channels);
            for (int64_t slice = 0; slice < m_slices.size(); ++slice) {
                const double* const period = &sums[slice * stride + index * m_period];
                for (int64_t first = 0; first < m_period; first += m_channels)
                    std::transform(total.begin(), total.end(), period + first, total.begin(), std::plus());
            }
            ++index;
        }
        return totals;
    }

private:
    /// Long enough that a sum in memory is not needed again before its last addition is done.
    static int64_t periodFor(int64_t channels)
    {
        constexpr int64_t kLeastPeriod = 128;
        const int64_t shortest = std::lcm(channels, simd::kMostLanes);
        return (kLeastPeriod + shortest - 1) / shortest * shortest;
    }

    int64_t m_elements;
    int64_t m_channels;
    int64_t m_period;
    Slices m_slices;
};

class PointwiseKernel final : public Kernel {
public:
    enum Place : uint8_t { Input, Weight, Bias, Addend, Slopes, PlaceCount };

    static Tensors inputsOf(const at::Tensor& input, const PointwiseSteps& steps)
    {
        const Normalisation norm = steps.normalisation.value_or(Normalisation());
        return {input, norm.weight, norm.bias, steps.addend, steps.activation.value_or(Activation()).slopes};
    }

    PointwiseKernel(const simd::Routines& routines, const at::Tensor& input, const PointwiseSteps& steps)
        : m_routines(routines)
        , m_periods(input)
        , m_normalisation(steps.normalisation)
        , m_activation(steps.activation)
        , m_mean(input.size(1), 0)
        , m_variance(input.size(1), 1)
    {}

    at::Tensor forward(const Tensors& inputs) override
    {
        if (learns()) {
            measure(inputs[Input]);
        } else if (m_normalisation) {
            std::copy_n(addressOf<float>(m_normalisation->runningMean), m_mean.size(), m_mean.begin());
            std::copy_n(addressOf<float>(m_normalisation->runningVariance), m_mean.size(), m_variance.begin());
        }
        const auto valuesOf = [&](Place place, double otherwise) {
            return
                [=, values = addressOf<float>(inputs[place])](int64_t at) { return values ? values[at] : otherwise; };
        };
        const auto weightOf = valuesOf(Weight, 1);
        m_centre = m_periods.repeated([&](int64_t channel) { return m_mean[channel]; });
        m_scale = m_periods.repeated([&](int64_t channel) { return weightOf(channel) / deviationOf(channel); });
        m_shift = m_periods.repeated(valuesOf(Bias, 0));
        m_slopes = m_periods.repeated(valuesOf(Slopes, m_activation ? m_activation->slope : 1));

        at::Tensor output = emptyLike(inputs[Input]);
        const simd::Pointwise pass = passOver(inputs);
        m_periods.forSpans(
            [&, to = addressOf(output)](simd::Span elements) { m_routines.pointwise(pass, elements, to); });
        return output;
    }

    [[nodiscard]] Tensors backward(const Tensors& inputs, const at::Tensor& outer, Places wanted) const override
    {
        const at::Tensor gradient = toChannelsLast(outer);
        const simd::Pointwise pass = passOver(inputs);
        Tensors gradients(PlaceCount);
        gradients[Input] = emptyLike(gradient);
        const bool activatesAddend = wanted[Addend] && m_activation;
        gradients[Addend] = activatesAddend ? emptyLike(gradient) : gradient;
        std::vector<float> drift(m_periods.period());
        std::vector<float> tilt(m_periods.period());
        const auto targets = [&] {
            return simd::PointwiseGradients{addressOf(gradient), drift.data(), tilt.data(), addressOf(gradients[Input]),
                                            activatesAddend ? addressOf(gradients[Addend]) : nullptr};
        };

        // The batch's own statistics make the input's gradient depend on the sums, which then take a pass of their own.
        const simd::PointwiseGradients first = learns() ? simd::PointwiseGradients{addressOf(gradient)} : targets();
        auto [ofBias, ofScale, ofSlopes] = m_periods.total<3>([&](simd::Span elements, double* sums, float* scratch) {
            m_routines.pointwiseBackward(pass, first, elements, sums, scratch);
        });
        for (std::size_t channel = 0; channel < ofScale.size(); ++channel)
            ofScale[channel] /= deviationOf(static_cast<int64_t>(channel));
        if (learns()) {
            const double count = pixelsIn(gradient);
            drift = m_periods.repeated([&, &sums = ofBias](int64_t at) { return sums[at] / count; });
            tilt = m_periods.repeated([&, &sums = ofScale](int64_t at) { return sums[at] / count / deviationOf(at); });
            m_periods.forSpans([&, second = targets()](simd::Span elements) {
                m_routines.pointwiseBackward(pass, second, elements, nullptr, nullptr);
            });
        }
        for (const auto& [place, sums] : {std::pair(Weight, &ofScale), {Bias, &ofBias}, {Slopes, &ofSlopes}}) {
            if (wanted[place])
                gradients[place] = toFloat32(*sums);
        }
        return gradients;
    }

    [[nodiscard]] bool keeps(std::size_t place) const override { return place != Addend || m_activation; }

    [[nodiscard]] at::Tensor byOperators(const Tensors& inputs) const override
    {
        PointwiseSteps steps{.addend = inputs[Addend]};
        if (m_normalisation) {
            steps.normalisation = {inputs[Weight],          inputs[Bias], toFloat32(m_mean),
                                   toFloat32(m_variance),   learns(),     0,
                                   m_normalisation->epsilon};
        }
        if (m_activation) {
            const at::Tensor slopes =
                inputs[Slopes].defined() ? inputs[Slopes].to(inputs[Input].dtype()) : at::Tensor();
            steps.activation = {m_activation->curve, slopes, m_activation->slope};
        }
        return stepsByOperators(inputs[Input], steps);
    }

private:
    static at::Tensor emptyLike(const at::Tensor& pictures)
    {
        return emptyPictures(pictureShapeOf(pictures), pictures.scalar_type());
    }

    static double pixelsIn(const at::Tensor& pictures)
    {
        return static_cast<double>(pictures.size(0) * pictures.size(2) * pictures.size(3));
    }

    static at::Tensor toFloat32(const ByChannel& values)
    {
        at::Tensor tensor = at::empty({std::ssize(values)}, at::kFloat);
        std::ranges::copy(values, addressOf<float>(tensor));
        return tensor;
    }

    [[nodiscard]] bool learns() const { return m_normalisation && m_normalisation->learns; }

    [[nodiscard]] double deviationOf(int64_t channel) const
    {
        return m_normalisation ? std::sqrt(m_variance[channel] + m_normalisation->epsilon) : 1;
    }

    [[nodiscard]] simd::Pointwise passOver(const Tensors& inputs) const
    {
        return {m_periods.period(),
                addressOf(inputs[Input]),
                addressOf(inputs[Addend]),
                m_centre.data(),
                m_scale.data(),
                m_shift.data(),
                m_slopes.data(),
                m_activation ? m_activation->curve : simd::Curve::Rectifier};
    }

    /// The mean of a few pixels. Squares about it lose no digits to a mean that is far from zero.
    [[nodiscard]] std::vector<float> roughMean(const at::Tensor& input) const
    {
        constexpr int64_t kSamples = 7;
        const int64_t channels = input.size(1);
        const int64_t pixels = input.numel() / channels;
        const auto meanOf = [&](const auto* values) {
            return m_periods.repeated([&](int64_t channel) {
                double sum = 0;
                for (int64_t sample = 0; sample < kSamples; ++sample)
                    sum += static_cast<float>(values[(2 * sample + 1) * pixels / (2 * kSamples) * channels + channel]);
                return sum / kSamples;
            });
        };
        return input.scalar_type() == at::kFloat ? meanOf(addressOf<float>(input))
                                                 : meanOf(addressOf<at::BFloat16>(input));
    }

    /// Takes the batch's statistics, and moves the running ones.
    void measure(const at::Tensor& input)
    {
        const std::vector<float> centre = roughMean(input);
        const simd::Pointwise pass{.period = m_periods.period(), .input = addressOf(input), .centre = centre.data()};
        const auto [sums, squares] = m_periods.total<2>([&](simd::Span elements, double* into, float* scratch) {
            m_routines.addMoments(pass, elements, into, scratch);
        });
        const double count = pixelsIn(input);
        auto* const runningMean = addressOf<float>(m_normalisation->runningMean);
        auto* const runningVariance = addressOf<float>(m_normalisation->runningVariance);
        const auto move = [momentum = m_normalisation->momentum](float& running, double value) {
            running = static_cast<float>(running + momentum * (value - running));
        };
        for (std::size_t channel = 0; channel < m_mean.size(); ++channel) {
            const double offset = sums[channel] / count;
            m_mean[channel] = centre[channel] + offset;
            m_variance[channel] = std::max(squares[channel] / count - offset * offset, 0.0);
            move(runningMean[channel], m_mean[channel]);
            move(runningVariance[channel], m_variance[channel] * count / (count - 1));
        }
    }

    const simd::Routines& m_routines;
    Periods m_periods;
    std::optional<Normalisation> m_normalisation;
    std::optional<Activation> m_activation;
    ByChannel m_mean;
    ByChannel m_variance;
    // The forward pass's coefficients, for a period.
    std::vector<float> m_centre;
    std::vector<float> m_scale;
    std::vector<float> m_shift;
    std::vector<float> m_slopes;
};

bool suitsKernel(const at::Tensor& input, const PointwiseSteps& steps)
{
    if (!isChannelsLast(input))
        return false;
    const auto isByChannel = [&](const at::Tensor& values) {
        return values.defined() && values.is_cpu() && values.scalar_type() == at::kFloat && values.is_contiguous()
               && values.dim() == 1 && values.size(0) == input.size(1);
    };
    const at::Tensor& addend = steps.addend;
    if (addend.defined()
        && !(isChannelsLast(addend) && addend.sizes() == input.sizes() && addend.options().type_equal(input.options())))
        return false;
    const bool learnsSlopes = steps.activation && steps.activation->slopes.defined();
    if (learnsSlopes && !isByChannel(steps.activation->slopes))
        return false;
    // LibTorch's sum and its fixed activations are as fast as any.
    const auto& norm = steps.normalisation;
    if (!norm)
        return learnsSlopes;
    return input.numel() > input.size(1)
           && std::ranges::all_of(std::array{norm->weight, norm->bias, norm->runningMean, norm->runningVariance},
                                  isByChannel);
}

} // namespace

at::Tensor applySteps(const at::Tensor& input, const PointwiseSteps& steps)
{
    const simd::Routines* routines = chosenRoutines(input.device(), input.scalar_type());
    if (!routines || !suitsKernel(input, steps))
        return stepsByOperators(input, steps);
    return runKernel(std::make_unique<PointwiseKernel>(*routines, input, steps),
                     PointwiseKernel::inputsOf(input, steps));
}

} // namespace stoker::nn
