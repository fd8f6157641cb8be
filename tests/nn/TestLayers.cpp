#include "nn/EfficientNet.h"
#include "nn/ImageScores.h"
#include "nn/Layers.h"
#include "nn/Wiring.h"
#include "support/TestSupport.h"

#include <ATen/CPUGeneratorImpl.h>
#include <opencv2/core.hpp>

using namespace stoker;

class TestLayers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pixelShuffleIsPyTorchsAndStaysChannelsLast()
    {
        for (const int64_t factor : {2, 3, 4}) {
            const at::Tensor input = at::randn({2, 3 * factor * factor, 5, 7});
            const at::Tensor output =
                nn::PixelShuffle(factor).forward(input.contiguous(at::MemoryFormat::ChannelsLast));
            QVERIFY(at::equal(output, at::pixel_shuffle(input, factor)));
            QVERIFY(output.is_contiguous(at::MemoryFormat::ChannelsLast));
        }
    }

    void nearestEnlargementIsPyTorchs()
    {
        for (const int64_t channels : {1, 3, 8}) {
            const at::Tensor input = at::randn({2, channels, 5, 7}).contiguous(at::MemoryFormat::ChannelsLast);
            const at::Tensor output = nn::enlargeNearest(3)->forward(input);
            QVERIFY(at::equal(output, at::upsample_nearest2d(input, std::array<int64_t, 2>{15, 21})));
            QVERIFY(output.is_contiguous(at::MemoryFormat::ChannelsLast));
        }
    }

    void efficientNetIsTorchvisions()
    {
        // Of torchvision's with the same weights: one value and the deviation of each map.
        const std::map<int64_t, std::vector<double>> theirs{
            {0, {-0.824096, 0.632416, -0.681848, 1.009083, -0.645034, 0.353153}},
            {2, {-0.921044, 0.924123, -1.887540, 1.319962, -1.197031, 0.669015}}};
        const at::NoGradGuard noGrad;
        for (const auto& [number, expected] : theirs) {
            nn::EfficientNet network(nn::EfficientNetShape::named(number), at::detail::createCPUGenerator(1));
            network.eval();
            auto tensors = network.named_parameters();
            tensors.update(network.named_buffers());
            for (auto& entry : tensors) {
                const at::Tensor wave = at::arange(entry->numel(), at::kDouble)
                                            .mul(0.7)
                                            .square()
                                            .add(std::ssize(entry.key()))
                                            .sin()
                                            .view(entry->sizes());
                const bool isScale = entry.key().ends_with("weight") || entry.key().ends_with("var");
                entry->copy_(entry->dim() > 1 ? wave * std::sqrt(2.0 / static_cast<double>(wave[0].numel()))
                                              : wave / 4 + (isScale ? 1 : 0));
            }
            std::vector<double> ours;
            for (const at::Tensor& map : network.forward(
                     at::arange(3 * 64 * 64, at::kDouble).mul(0.37).sin().view({1, 3, 64, 64}).to(at::kFloat)))
                ours.insert(ours.end(), {map[0][1][1][0].item<double>(), map.std().item<double>()});
            QCOMPARE_LT(cv::norm(ours, expected), 1e-3);
        }
    }

    void kaimingKeepsTheVarianceThroughARectifier()
    {
        const at::Generator generator = at::make_generator<at::CPUGeneratorImpl>(1);
        nn::Conv2d convolution({64, 64}, nn::Initialisation::kaiming(0.25), generator);
        const at::Tensor output =
            convolution.forward(nn::PRelu(64, 0.25).forward(at::randn({1, 64, 48, 48}, generator)));
        QVERIFY(std::abs(output.square().mean().item<double>() - 1) < 0.1);
    }

    void scoresFollowTheirDefinitions()
    {
        const cv::Mat1d grey(300, 20, 100.0);
        const cv::Mat1d lighter(300, 20, 110.0);
        QCOMPARE(nn::psnr(grey, lighter), 20 * std::log10(25.5));
        QCOMPARE(nn::psnr(grey, grey), nn::kMaxPsnr);
        QVERIFY(std::abs(nn::ssim(grey, lighter) - (22'000 + 6.5025) / (22'100 + 6.5025)) < 1e-9);
        QCOMPARE(nn::luma(cv::Mat(1, 1, CV_8UC3, cv::Scalar::all(255)))(0, 0), 235.0);
    }
};

STOKER_TEST(TestLayers)
#include "TestLayers.moc"
