#include "tasks/upscale/Discriminators.h"

#include "core/Error.h"
#include "nn/Wiring.h"
#include "tasks/upscale/LossSettings.h"
#include "tasks/upscale/UpscaleSettings.h"

namespace stoker::upscale {
namespace {

constexpr double kJudgingSlope = 0.2;

/// Ledig et al., 2017.
class SrganDiscriminator : public nn::Wired {
public:
    SrganDiscriminator(int64_t width, int64_t side, const at::Generator& generator)
    {
        const nn::Initialisation xavier = nn::Initialisation::xavier();
        const nn::LayerPointer leak = nn::leakyRelu(kJudgingSlope);
        std::vector<nn::LayerPointer> layers{
            nn::rescale(-0.5, 0.5), add<nn::Conv2d>("conv0", nn::ConvShape{3, width}, xavier, generator), leak};
        int64_t channels = width;
        for (int block = 1; block <= 7; ++block) {
            const int64_t stride = 1 + block % 2;
            const nn::ConvShape shape{channels, width << (block / 2), 3, nn::Bias::Without, stride};
            layers.insert(layers.end(),
                          {add<nn::Conv2d>("conv" + std::to_string(block), shape, xavier, generator),
                           add<nn::ShiftedBatchNorm>("norm" + std::to_string(block), shape.outputs, 1e-3), leak});
            channels = shape.outputs;
            side = (side + stride - 1) / stride;
        }
        layers.insert(layers.end(), {add<nn::Dense>("dense1", channels * side * side, 2 * channels, xavier, generator),
                                     leak, add<nn::Dense>("dense2", 2 * channels, 1, xavier, generator)});
        wire(nn::chain(layers));
    }
};

/// Real-ESRGAN's UNetDiscriminatorSN, with its keys.
class UnetDiscriminator : public nn::Wired {
public:
    UnetDiscriminator(int64_t width, const at::Generator& generator)
    {
        const nn::LayerPointer leak = nn::leakyRelu(kJudgingSlope);
        const nn::Initialisation plain = nn::Initialisation::pytorch();
        const auto normed = [&](int number, nn::ConvShape shape) {
            shape.bias = nn::Bias::Without;
            return nn::chain({add<nn::SpectralConv2d>("conv" + std::to_string(number), shape, plain, generator), leak});
        };
        // From the innermost level outwards.
        nn::LayerPointer levels = nn::chain({});
        for (int level = 3; level >= 1; --level) {
            const int64_t outer = width << (level - 1);
            levels = nn::residual(nn::chain({normed(level, {outer, 2 * outer, 4, nn::Bias::Without, 2}), levels,
                                             nn::enlargeBilinear(2), normed(7 - level, {2 * outer, outer})}));
        }
        wire(nn::chain({add<nn::Conv2d>("conv0", nn::ConvShape{3, width}, plain, generator), leak, levels,
                        normed(7, {width, width}), normed(8, {width, width}),
                        add<nn::Conv2d>("conv9", nn::ConvShape{width, 1}, plain, generator)}));
    }
};

} // namespace

nn::LayerPointer buildDiscriminator(const Settings& settings, const at::Generator& generator)
{
    const qint64 crop = settings[kCrop];
    const QString& key = kCrop.spec.key;
    if (settings[kDiscriminatorNetwork] == "unet") {
        if (crop % 8 != 0)
            throw UsageError(
                Message("The U-Net discriminator needs %1 to be a multiple of 8, and it is %2.", key, crop), key);
        return std::make_shared<UnetDiscriminator>(settings[kDiscriminatorWidth], generator);
    }
    // Below, its last batch norm would see one value a sample; above, its dense layer takes gigabytes.
    constexpr qint64 kLeastCrop = 17;
    constexpr qint64 kMostCrop = 384;
    if (crop < kLeastCrop || crop > kMostCrop) {
        throw UsageError(Message("SRGAN's discriminator needs %1 to be from %2 to %3. Change that, or set %4 to unet.",
                                 key, kLeastCrop, kMostCrop, kDiscriminatorNetwork.spec.key),
                         key);
    }
    return std::make_shared<SrganDiscriminator>(settings[kDiscriminatorWidth], crop, generator);
}

} // namespace stoker::upscale
