#include "nn/ImageScores.h"
#include "nn/Layers.h"
#include "support/TestSupport.h"

#include <ATen/CPUGeneratorImpl.h>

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
