#include "data/SampleMaker.h"
#include "engine/EngineSettings.h"
#include "engine/Step.h"
#include "nn/ImageScores.h"
#include "nn/Losses.h"
#include "nn/Wiring.h"
#include "support/TestSupport.h"
#include "tasks/upscale/Degradation.h"
#include "tasks/upscale/Discriminators.h"
#include "tasks/upscale/UpscaleTask.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <opencv2/core.hpp>
#include <torch/csrc/autograd/autograd.h>

using namespace stoker;

namespace {

Settings upscaleWith(const Assignments& changes)
{
    return engine::schemaOf(*upscale::makeTask()).parse(changes);
}

at::Generator seededGenerator()
{
    return at::make_generator<at::CPUGeneratorImpl>(1);
}

} // namespace

class TestObjective : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void discriminatorsHaveThePublishedSizes()
    {
        const auto count = [](const char* network) {
            int64_t sum = 0;
            for (const at::Tensor& parameter :
                 upscale::buildDiscriminator(upscaleWith({{"discriminator.network", network}}), seededGenerator())
                     ->parameters())
                sum += parameter.numel();
            return sum;
        };
        QCOMPARE(count("srgan"), 23'561'793);
        QCOMPARE(count("unet"), 4'376'897);
    }

    void spectralNormFindsTheLargestSingularValue()
    {
        nn::SpectralConv2d layer({5, 3, 1}, nn::Initialisation::pytorch(), seededGenerator());
        const at::Tensor units = at::eye(5).view({5, 5, 1, 1});
        for (int pass = 0; pass < 200; ++pass)
            std::ignore = layer.forward(units);
        QCOMPARE_LT(std::abs(at::linalg_svdvals(layer.forward(units).view({5, 3}))[0].item<double>() - 1), 1e-4);
    }

    void bilinearDoublingIsPyTorchs()
    {
        const at::Tensor input = at::randn({2, 3, 5, 1}, seededGenerator()).requires_grad_();
        const at::Tensor own = nn::enlargeBilinear(2)->forward(input);
        const at::Tensor theirs = at::upsample_bilinear2d(input, {10, 2}, false);
        QVERIFY(at::allclose(own, theirs, 1e-5, 1e-6));
        QVERIFY(at::allclose(torch::autograd::grad({own.square().sum()}, {input})[0],
                             torch::autograd::grad({theirs.square().sum()}, {input})[0], 1e-5, 1e-5));
    }

    void theSsimLossIsTheScoresComplement()
    {
        const at::Tensor first = at::rand({1, 1, 20, 17}, seededGenerator());
        const at::Tensor second = first * 0.7 + first.flip(3) * 0.2;
        const auto inLevels = [](const at::Tensor& image) {
            const at::Tensor levels = image.to(at::kDouble) * 255;
            return cv::Mat1d(20, 17, levels.data_ptr<double>()).clone();
        };
        QCOMPARE_LT(
            std::abs(nn::ssimLoss(first, second).item<double>() + nn::ssim(inLevels(first), inLevels(second)) - 1),
            1e-5);
    }

    void partsOfABatchGiveTheWholeOnesGradients()
    {
        const std::unique_ptr<engine::Task> task = upscale::makeTask();
        const Settings settings = upscaleWith({{"model.network", "compact"},
                                               {"model.width", "8"},
                                               {"model.depth", "1"},
                                               {"data.crop", "16"},
                                               {"loss.ssim", "0.5"},
                                               {"loss.charbonnier", "2"}});
        data::SampleMaker maker(task->openData(settings, {}).training, 1);
        const data::Tensors batch =
            maker.dataset().collate({maker.make(0), maker.make(1), maker.make(2), maker.make(3), maker.make(4)});
        const auto stepWith = [&](int64_t microBatch) {
            const std::unique_ptr<engine::Model> model = engine::buildSeededModel(*task, settings);
            engine::Step step(*model, {.microBatch = microBatch}, at::kCPU);
            const at::Tensor figures = step.run({batch}, engine::Precision::Float32);
            return at::cat({figures, step.gradients()});
        };
        QVERIFY(at::allclose(stepWith(2), stepWith(0), 1e-3, 1e-5));
        QVERIFY(at::equal(stepWith(5), stepWith(0)));
    }

    void degradationDependsOnlyOnTheSeedAndTheSample()
    {
        const Settings settings = upscaleWith({{"data.degradation", "real-esrgan"}, {"data.crop", "32"}});
        const engine::TaskData data = upscale::makeTask()->openData(settings, {});
        data::SampleMaker forwards(data.training, 1, {1'000'000'000});
        data::SampleMaker backwards(data.training, 1);
        data::SampleMaker plain(upscale::makeTask()->openData(upscaleWith({{"data.crop", "32"}}), {}).training, 1);
        std::vector<data::Tensors> samples;
        for (qint64 sample = 0; sample < 30; ++sample)
            samples.push_back(forwards.make(sample));
        double meanDamage = 0;
        for (qint64 sample = 29; sample >= 0; --sample) {
            const at::Tensor input = backwards.make(sample).at("input");
            const data::Tensors clean = plain.make(sample);
            QVERIFY(at::equal(input, samples[sample].at("input")));
            QVERIFY(at::equal(clean.at("original"), samples[sample].at("original")));
            const auto damage = (input.to(at::kFloat) - clean.at("input")).abs().mean().item<double>();
            QCOMPARE_GT(damage, 0.2);
            meanDamage += damage / 30;
        }
        QCOMPARE_LT(meanDamage, 30.0);
        QVERIFY(at::equal(data.validation->load(0).at("input"), data.validation->load(0).at("input")));
        STOKER_REFUSES(upscale::Degradation::of(
                           upscaleWith({{"data.degradation", "one-round"}, {"degradation.first.noise_sigma", "9, 1"}})),
                       "noise_sigma");
    }

    void noiseHasTheStrengthAskedFor()
    {
        Random random(1, RandomStream::Sample, 0);
        const auto deviation = [](const cv::Mat& noise) { return cv::norm(noise) / std::sqrt(3 * noise.total()); };
        cv::Mat3f grey(200, 256, cv::Vec3f::all(0.4F));
        QCOMPARE_LT(
            std::abs(deviation(data::withGaussianNoise(grey, 0.05, data::NoiseColour::Coloured, random) - grey) - 0.05),
            0.001);
        // With 200 levels in it, white is 256 photons.
        for (int level = 0; level < 200; ++level)
            grey(0, level) = cv::Vec3f::all(static_cast<float>(level) / 255);
        const cv::Mat noise = data::withPoissonNoise(grey, 2, data::NoiseColour::Grey, random) - grey;
        QCOMPARE_LT(std::abs(deviation(noise) - 2 * std::sqrt(0.4 / 256)), 0.002);
        QCOMPARE_LT(std::abs(noise.at<cv::Vec3f>(5, 5)[0] - noise.at<cv::Vec3f>(5, 5)[2]), 1e-6);
    }
};

STOKER_TEST(TestObjective)
#include "TestObjective.moc"
