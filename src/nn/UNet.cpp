#include "nn/UNet.h"

namespace stoker::nn {
namespace {

class TwoConvolutions : public Wired {
public:
    TwoConvolutions(int64_t inputs, int64_t outputs, const at::Generator& generator)
    {
        const auto convolution = [&](const char* key, int64_t from) {
            return add<Conv2d>(key, ConvShape{from, outputs, 3, Bias::Without}, Initialisation::pytorch(), generator);
        };
        wire(chain({convolution("conv1", inputs), add<BatchNorm>("bn1", outputs), reluInPlace(),
                    convolution("conv2", outputs), add<BatchNorm>("bn2", outputs), reluInPlace()}));
    }
};

} // namespace

UNet::UNet(const UNetShape& shape, const at::Generator& generator)
{
    const auto encoder = [&](int64_t level) {
        return add<TwoConvolutions>("down" + std::to_string(level), level == 0 ? 3 : shape.width << (level - 1),
                                    shape.width << level, generator);
    };
    LayerPointer below = encoder(shape.depth);
    for (int64_t level = shape.depth - 1; level >= 0; --level) {
        const int64_t width = shape.width << level;
        const std::string number = std::to_string(level);
        const LayerPointer narrowing =
            add<Conv2d>("narrow" + number, ConvShape{2 * width, width, 1}, Initialisation::pytorch(), generator);
        below = chain({encoder(level), besideInput(chain({maxPool(2), below, narrowing, enlargeNearest(2)})),
                       add<TwoConvolutions>("up" + number, 2 * width, width, generator)});
    }
    // Centred, so that the padding of zeros is a middle grey.
    wire(chain({rescale(-0.5, 0.25), below,
                add<Conv2d>(kHead, ConvShape{shape.width, shape.outputs, 1}, Initialisation::pytorch(), generator)}));
}

} // namespace stoker::nn
