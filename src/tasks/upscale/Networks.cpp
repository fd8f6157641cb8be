#include "tasks/upscale/Networks.h"

#include "core/Error.h"
#include "engine/OwnNetwork.h"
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

    /// The factors of its pixel shuffles.
    [[nodiscard]] std::vector<int64_t> stages() const
    {
        return scale == 4 ? std::vector<int64_t>{2, 2} : std::vector<int64_t>(scale > 1 ? 1 : 0, scale);
    }
};

class BuiltInUpscaler : public nn::Wired {
public:
    /// As data::Tiling has them.
    [[nodiscard]] virtual int reach() const = 0;
    [[nodiscard]] virtual int grain() const { return 1; }
};

constexpr double kNormEpsilon = 1e-3;

/// For a branch that is added to its input, and should change that little at first.
Initialisation timidStart()
{
    return {.gain = 0.1 * Initialisation::kaiming(0).gain};
}

class ResidualBlock : public nn::Wired {
public:
    ResidualBlock(int64_t width, const at::Generator& generator)
    {
        const auto body = add<nn::Sequence>("body");
        const ConvShape shape{width, width, 3, Bias::Without};
        body->append<nn::Conv2d>(shape, Initialisation::xavier(), generator);
        body->append<nn::ShiftedBatchNorm>(width, kNormEpsilon);
        body->append<nn::PRelu>(width, 0);
        body->append<nn::Conv2d>(shape, Initialisation::xavier(), generator);
        body->append<nn::ShiftedBatchNorm>(width, kNormEpsilon);
        wire(nn::residual(body));
    }
};

/// Ledig et al., 2017, as SRGAN-tensorflow builds it. Its layers give -1 to 1.
class SrResNet : public BuiltInUpscaler {
public:
    SrResNet(const UpscalerShape& shape, const at::Generator& generator)
        : m_depth(static_cast<int>(shape.depth))
    {
        const int64_t width = shape.width;
        const Initialisation xavier = Initialisation::xavier();
        const auto head = add<nn::Sequence>("head");
        head->append<nn::Conv2d>(ConvShape{3, width, 9}, xavier, generator);
        head->append<nn::PRelu>(width, 0);

        const auto trunk = add<nn::Sequence>("trunk");
        for (int64_t block = 0; block < shape.depth; ++block)
            trunk->append<ResidualBlock>(width, generator);
        trunk->append<nn::Conv2d>(ConvShape{width, width, 3, Bias::Without}, xavier, generator);
        trunk->append<nn::ShiftedBatchNorm>(width, kNormEpsilon);

        const auto tail = add<nn::Sequence>("tail");
        for (const int64_t factor : shape.stages()) {
            tail->append<nn::Conv2d>(ConvShape{width, width * factor * factor}, xavier, generator);
            tail->append<nn::PixelShuffle>(factor);
            tail->append<nn::PRelu>(width, 0);
        }
        tail->append<nn::Conv2d>(ConvShape{width, 3, 9}, xavier, generator);
        wire(nn::chain({head, nn::residual(trunk), tail, nn::rescale(1, 2)}));
    }

    [[nodiscard]] int reach() const override
    {
        constexpr int kHead = 4;
        constexpr int kTail = 4;
        return kHead + 2 * m_depth + 1 + kTail;
    }

private:
    int m_depth;
};

/// Real-ESRGAN's SRVGGNetCompact, with its keys: it learns what to add to the input's enlarged pixels.
class Compact : public BuiltInUpscaler {
public:
    Compact(const UpscalerShape& shape, const at::Generator& generator)
        : m_depth(static_cast<int>(shape.depth))
    {
        // PyTorch's default start lets the signal die out in a deep stack. This one keeps it, and the last layer
        // starts small, so that the first output is close to the input.
        constexpr double kSlope = 0.25;
        const auto body = add<nn::Sequence>("body");
        for (int64_t layer = 0; layer <= shape.depth; ++layer) {
            body->append<nn::Conv2d>(ConvShape{layer == 0 ? 3 : shape.width, shape.width},
                                     Initialisation::kaiming(kSlope), generator);
            body->append<nn::PRelu>(shape.width, kSlope);
        }
        body->append<nn::Conv2d>(ConvShape{shape.width, 3 * shape.scale * shape.scale}, Initialisation{.gain = 0.01},
                                 generator);
        wire(nn::residual(nn::chain({body, std::make_shared<nn::PixelShuffle>(shape.scale)}), 1,
                          nn::enlargeNearest(shape.scale)));
    }

    [[nodiscard]] int reach() const override { return m_depth + 2; }

private:
    int m_depth;
};

class PlainBlock : public nn::Wired {
public:
    PlainBlock(int64_t width, const at::Generator& generator)
    {
        const auto convolution = [&](const char* key) {
            return add<nn::Conv2d>(key, ConvShape{width, width}, timidStart(), generator);
        };
        wire(nn::residual(nn::chain({convolution("conv1"), nn::leakyRelu(0), convolution("conv2")})));
    }
};

/// BasicSR's SRResNet without batch normalisation, with its keys.
class MsrResNet : public BuiltInUpscaler {
public:
    MsrResNet(const UpscalerShape& shape, const at::Generator& generator)
        : m_depth(static_cast<int>(shape.depth))
    {
        const int64_t width = shape.width;
        const auto convolution = [&](const std::string& key, int64_t inputs, int64_t outputs) {
            return add<nn::Conv2d>(key, ConvShape{inputs, outputs}, timidStart(), generator);
        };
        const nn::LayerPointer leak = nn::leakyRelu(0.1);
        const auto body = add<nn::Sequence>("body");
        for (int64_t block = 0; block < shape.depth; ++block)
            body->append<PlainBlock>(width, generator);
        std::vector<nn::LayerPointer> layers{convolution("conv_first", 3, width), leak, body};
        for (int number = 0; const int64_t factor : shape.stages()) {
            layers.insert(layers.end(),
                          {convolution("upconv" + std::to_string(++number), width, width * factor * factor),
                           std::make_shared<nn::PixelShuffle>(factor), leak});
        }
        layers.insert(layers.end(), {convolution("conv_hr", width, width), leak, convolution("conv_last", width, 3)});
        wire(nn::residual(nn::chain(layers), 1, nn::enlargeBilinear(shape.scale)));
    }

    [[nodiscard]] int reach() const override { return 2 * m_depth + 4; }

private:
    int m_depth;
};

constexpr double kDenseSlope = 0.2;
constexpr double kDenseWeight = 0.2;

class DenseBlock : public nn::Wired {
public:
    DenseBlock(int64_t width, const at::Generator& generator)
    {
        constexpr int kConvolutions = 5;
        std::vector<nn::LayerPointer> layers;
        for (int number = 1; number <= kConvolutions; ++number) {
            const bool isLast = number == kConvolutions;
            const nn::LayerPointer convolution = add<nn::Conv2d>(
                "conv" + std::to_string(number),
                ConvShape{width + (number - 1) * kDenseGrowth, isLast ? width : kDenseGrowth}, timidStart(), generator);
            layers.push_back(isLast ? convolution
                                    : nn::besideInput(nn::chain({convolution, nn::leakyRelu(kDenseSlope)})));
        }
        wire(nn::residual(nn::chain(layers), kDenseWeight));
    }
};

class NestedDenseBlock : public nn::Wired {
public:
    NestedDenseBlock(int64_t width, const at::Generator& generator)
    {
        const auto block = [&](const char* key) { return add<DenseBlock>(key, width, generator); };
        wire(nn::residual(nn::chain({block("rdb1"), block("rdb2"), block("rdb3")}), kDenseWeight));
    }
};

/// ESRGAN's generator (Wang et al., 2018), with BasicSR's keys. It first folds squares of `fold` pixels into channels.
class RrdbNet : public BuiltInUpscaler {
public:
    RrdbNet(const UpscalerShape& shape, int64_t fold, const at::Generator& generator)
        : m_fold(static_cast<int>(fold))
    {
        const int64_t width = shape.width;
        const auto convolution = [&](const std::string& key, int64_t inputs, int64_t outputs) {
            return add<nn::Conv2d>(key, ConvShape{inputs, outputs}, Initialisation::pytorch(), generator);
        };
        const nn::LayerPointer leak = nn::leakyRelu(kDenseSlope);
        const auto body = add<nn::Sequence>("body");
        for (int64_t block = 0; block < shape.depth; ++block)
            body->append<NestedDenseBlock>(width, generator);
        std::vector<nn::LayerPointer> layers{fold > 1 ? nn::unshuffle(3, fold) : nn::chain({}),
                                             convolution("conv_first", 3 * fold * fold, width),
                                             nn::residual(nn::chain({body, convolution("conv_body", width, width)}))};
        for (int number = 1; int64_t{1} << number <= shape.scale * fold; ++number)
            layers.insert(layers.end(),
                          {nn::enlargeNearest(2), convolution("conv_up" + std::to_string(number), width, width), leak});
        layers.insert(layers.end(), {convolution("conv_hr", width, width), leak, convolution("conv_last", width, 3)});
        wire(nn::chain(layers));
    }

    /// In theory it is 15 for each block, which no tile could hold. But each block passes on only a fifth of what it
    /// finds, so the far pixels count for next to nothing.
    [[nodiscard]] int reach() const override { return 40 * m_fold; }
    [[nodiscard]] int grain() const override { return m_fold; }

private:
    int m_fold;
};

std::shared_ptr<BuiltInUpscaler> buildBuiltIn(const Settings& settings, const at::Generator& generator)
{
    const UpscalerShape shape{settings[kScale], settings[kWidth], settings[kDepth]};
    if (settings[kNetwork] == "compact")
        return std::make_shared<Compact>(shape, generator);
    if (settings[kNetwork] == "srresnet")
        return std::make_shared<SrResNet>(shape, generator);
    if (settings[kNetwork] == "msrresnet")
        return std::make_shared<MsrResNet>(shape, generator);
    if (shape.scale == 3)
        throw UsageError(Message("RRDBNet has no ×3. Set %1 to 1, 2 or 4, or choose another %2.", kScale.spec.key,
                                 kNetwork.spec.key),
                         kScale.spec.key);
    return std::make_shared<RrdbNet>(shape, settings[kUnshuffle] ? 4 / shape.scale : 1, generator);
}

} // namespace

Upscaler buildUpscaler(const Settings& settings, const at::Generator& generator)
{
    const int scale = scaleOf(settings);
    if (!settings[engine::kModelFile].isEmpty()) {
        engine::OwnNetwork own = engine::loadOwnNetwork(
            settings, {.side = settings[engine::kTrainedSide],
                       .sideKey = kCrop.spec.key,
                       .channels = 3,
                       .scale = scale,
                       .meaning = Message("red, green and blue, at %1 times the size (%2)", scale, kScale.spec.key)});
        return {own.network, own.tiling, std::move(own.findings)};
    }
    constexpr int kTileSide = 256;
    const std::shared_ptr<BuiltInUpscaler> network = buildBuiltIn(settings, generator);
    return {network, {scale, network->reach(), network->grain(), kTileSide * network->grain()}};
}

} // namespace stoker::upscale
