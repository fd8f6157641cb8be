#include "nn/Confusion.h"
#include "nn/Losses.h"
#include "nn/ResNet.h"
#include "nn/UNet.h"
#include "support/TestSupport.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>

using namespace stoker;

class TestClassMeasures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void crossEntropyIsLibTorchsWithSmoothingAndIgnoredPixels()
    {
        at::manual_seed(1);
        const at::Tensor logits = at::randn({2, 4, 5, 7}).requires_grad_();
        at::Tensor labels = at::randint(5, {2, 5, 7}, at::kLong);
        labels.masked_fill_(labels == 4, 255);
        const at::Tensor ours =
            nn::crossEntropyLoss(logits.movedim(1, -1).log_softmax(-1), nn::oneHot(labels.to(at::kByte), 4), 0.1);
        const at::Tensor theirs = at::cross_entropy_loss(logits, labels, {}, at::Reduction::Mean, 255, 0.1);
        QVERIFY(at::allclose(ours, theirs));
        (ours - theirs).backward();
        QCOMPARE_LT(logits.grad().abs().max().item<double>(), 1e-7);
    }

    void aBatchWithoutLabelsCostsNothing()
    {
        const at::Tensor truth = nn::oneHot(at::full({2, 3, 3}, 255, at::kByte), 2);
        const at::Tensor even = at::full({2, 3, 3, 2}, 0.5);
        QCOMPARE(nn::crossEntropyLoss(even.log(), truth).item<float>(), 0.0F);
        QCOMPARE(nn::diceLoss(even, truth).item<float>(), 0.0F);
    }

    void diceCountsOnlyClassesThatOccurAndPixelsWithLabels()
    {
        constexpr int kTimes = 10'000; // So that its smoothing vanishes.
        const at::Tensor truth = nn::oneHot(at::tensor({0, 0, 0, 1, 255}).repeat({1, kTimes}), 3);
        const at::Tensor guess = nn::oneHot(at::tensor({0, 0, 1, 1, 1}).repeat({1, kTimes}), 3);
        QCOMPARE_LT(std::abs(nn::diceLoss(guess, truth).item<double>() - (1 - (4.0 / 5 + 2.0 / 3) / 2)), 1e-4);
    }

    void measuresFollowTheirDefinitions()
    {
        nn::Confusion confusion({"cat", "dog", "absent"});
        confusion.add(0, 0, 6);
        confusion.add(0, 1, 2);
        confusion.add(1, 0, 1);
        confusion.add(1, 1, 1);
        QCOMPARE(confusion.accuracy(), 0.7);
        QCOMPARE(confusion.precision(1), 1.0 / 3);
        QCOMPARE(confusion.dice(0), 12.0 / 15);
        QVERIFY(std::isnan(confusion.iou(2)));
        QCOMPARE(confusion.mean(&nn::Confusion::iou), (6.0 / 9 + 1.0 / 4) / 2);
        QCOMPARE(confusion.mean(&nn::Confusion::recall), (0.75 + 0.5) / 2);
        QCOMPARE(confusion.mistakes().rows.at(0).values, (std::vector<double>{6, 2, 0}));
    }

    void manyClassesListTheirCommonestMistakes()
    {
        QStringList classes;
        for (int label = 0; label < 1000; ++label)
            classes << QString("c%1").arg(label);
        nn::Confusion confusion(classes);
        confusion.add(1, 1, 50);
        confusion.add(2, 3, 1);
        confusion.add(900, 7, 4);
        const Table table = confusion.mistakes();
        QCOMPARE(table.kind, TableKind::List);
        QCOMPARE(table.rows.size(), 2U);
        STOKER_CONTAINS(table.rows[0].name, "c900");
    }

    void resNetsHaveTorchvisionsSizes()
    {
        const auto count = [](const nn::ResNetShape& shape) {
            int64_t sum = 0;
            for (const at::Tensor& parameter :
                 nn::ResNet(shape, at::make_generator<at::CPUGeneratorImpl>(1)).parameters())
                sum += parameter.numel();
            return sum;
        };
        QCOMPARE(count({{2, 2, 2, 2}}), 11'689'512);
        QCOMPARE(count({{3, 4, 6, 3}}), 21'797'672);
        QCOMPARE(count({{3, 4, 6, 3}, true}), 25'557'032);
    }

    void aUNetFeelsNothingBeyondItsReach()
    {
        const nn::UNetShape shape{.width = 4, .depth = 2};
        nn::UNet network(shape, at::make_generator<at::CPUGeneratorImpl>(1));
        network.eval();
        at::manual_seed(1);
        const at::Tensor picture = at::rand({1, 3, 16, 128}).requires_grad_();
        network.forward(picture).slice(3, 0, 64).sum().backward();
        QVERIFY(picture.grad().slice(3, 64 + shape.reach() / 2).any().item<bool>());
        QVERIFY(!picture.grad().slice(3, 64 + shape.reach()).any().item<bool>());
    }
};

STOKER_TEST(TestClassMeasures)
#include "TestClassMeasures.moc"
