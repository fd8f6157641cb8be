#include "tasks/upscale/Networks.h"

#include "tasks/upscale/UpscaleSettings.h"

namespace stoker::upscale {

namespace {

using nn::Bias;
using nn::ConvShape;
using nn::Initialisation;

struct UpscalerShape {
    int64_t scale = 0;
    int64_t width = 0;
    int64_t depth = 0;
};

constexpr double kNormEpsilon = 1e-3;

class ResidualBlock : public nn::Layer {
public:
    ResidualBlock(int64_t width, const at::Generator& generator)
        : m_body(add<nn::Sequence>("body"))
    {
        const ConvShape shape{width, width, 3, Bias::Without};
        m_body->append<nn::Conv2d>(shape, Initialisation::xavier(), generator);
        m_body->append<nn::ShiftedBatchNorm>(width, kNormEpsilon);
        m_body->append<nn::PRelu>(width, 0);
        m_body->append<nn::Conv2d>(shape, Initialisation::xavier(), generator);
        m_body->append<nn::ShiftedBatchNorm>(width, kNormEpsilon);
    }

    at::Tensor forward(const at::Tensor& input) override { return input + m_body->forward(input); }

private:
    std::shared_ptr<nn::Sequence> m_body;
};

/// Ledig et al., 2017, as SRGAN-tensorflow builds it. ×4 has two upsamplers of ×2; ×2 and ×3 have one.
class SrResNet : public Upscaler {
public:
    SrResNet(const UpscalerShape& shape, const at::Generator& generator)
        : m_depth(static_cast<int>(shape.depth))
        , m_head(add<nn::Sequence>("head"))
        , m_trunk(add<nn::Sequence>("trunk"))
        , m_tail(add<nn::Sequence>("tail"))
    {
        const int64_t width = shape.width;
        const Initialisation xavier = Initialisation::xavier();
        m_head->append<nn::Conv2d>(ConvShape{3, width, 9}, xavier, generator);
        m_head->append<nn::PRelu>(width, 0);

        for (int64_t block = 0; block < shape.depth; ++block)
            m_trunk->append<ResidualBlock>(width, generator);
        m_trunk->append<nn::Conv2d>(ConvShape{width, width, 3, Bias::Without}, xavier, generator);
        m_trunk->append<nn::ShiftedBatchNorm>(width, kNormEpsilon);

        for (const int64_t factor : shape.scale == 4 ? std::vector<int64_t>{2, 2} : std::vector{shape.scale}) {
            m_tail->append<nn::Conv2d>(ConvShape{width, width * factor * factor}, xavier, generator);
            m_tail->append<nn::PixelShuffle>(factor);
            m_tail->append<nn::PRelu>(width, 0);
        }
        m_tail->append<nn::Conv2d>(ConvShape{width, 3, 9}, xavier, generator);
    }

    at::Tensor forward(const at::Tensor& input) override
    {
        const at::Tensor features = m_head->forward(input);
        // The layers give -1 to 1. In bfloat16, adding 1 would cost the output most of its last bit.
        return (m_tail->forward(features + m_trunk->forward(features)).to(at::kFloat) + 1) / 2;
    }

    [[nodiscard]] int reach() const override
    {
        constexpr int kHead = 4;
        constexpr int kTail = 3;
        return kHead + 2 * m_depth + 1 + kTail;
    }

private:
    int m_depth;
    std::shared_ptr<nn::Sequence> m_head;
    std::shared_ptr<nn::Sequence> m_trunk;
    std::shared_ptr<nn::Sequence> m_tail;
};

/// Real-ESRGAN's SRVGGNetCompact, with its keys: it learns what to add to the input's enlarged pixels.
class Compact : public Upscaler {
public:
    Compact(const UpscalerShape& shape, const at::Generator& generator)
        : m_shape(shape)
        , m_body(add<nn::Sequence>("body"))
        , m_shuffle(shape.scale)
    {
        // PyTorch's default start lets the signal die out in a deep stack. This one keeps it, and the last layer
        // starts small, so that the first output is close to the input.
        constexpr double kSlope = 0.25;
        for (int64_t layer = 0; layer <= shape.depth; ++layer) {
            m_body->append<nn::Conv2d>(ConvShape{layer == 0 ? 3 : shape.width, shape.width},
                                       Initialisation::kaiming(kSlope), generator);
            m_body->append<nn::PRelu>(shape.width, kSlope);
        }
        m_body->append<nn::Conv2d>(ConvShape{shape.width, 3 * shape.scale * shape.scale}, Initialisation{.gain = 0.01},
                                   generator);
    }

    at::Tensor forward(const at::Tensor& input) override
    {
        const std::array size{input.size(2) * m_shape.scale, input.size(3) * m_shape.scale};
        return at::upsample_nearest2d(input, size) + m_shuffle.forward(m_body->forward(input));
    }

    [[nodiscard]] int reach() const override { return static_cast<int>(m_shape.depth) + 2; }

private:
    UpscalerShape m_shape;
    std::shared_ptr<nn::Sequence> m_body;
    nn::PixelShuffle m_shuffle;
};

} // namespace

std::shared_ptr<Upscaler> buildUpscaler(const Settings& settings, const at::Generator& generator)
{
    const UpscalerShape shape{settings[kScale], settings[kWidth], settings[kDepth]};
    if (settings[kNetwork] == "compact")
        return std::make_shared<Compact>(shape, generator);
    return std::make_shared<SrResNet>(shape, generator);
}

} // namespace stoker::upscale
