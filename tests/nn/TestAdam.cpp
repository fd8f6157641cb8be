#include "nn/Adam.h"
#include "nn/WeightAverage.h"
#include "support/TestSupport.h"

#include <torch/optim/adam.h>

using namespace stoker;

class TestAdam : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithLibTorchsPlainAdam()
    {
        at::manual_seed(1);
        const at::Tensor ours = at::randn({5, 3, 3, 3}).contiguous(at::MemoryFormat::ChannelsLast);
        at::Tensor theirs = ours.clone().requires_grad_();
        nn::Adam adam({{"weight", ours}}, {.beta1 = 0.5, .beta2 = 0.9, .epsilon = 1e-3});
        torch::optim::Adam plain({theirs}, torch::optim::AdamOptions(0.01).betas({0.5, 0.9}).eps(1e-3));
        for (int step = 0; step < 20; ++step) {
            theirs.mutable_grad() = at::randn({5, 3, 3, 3});
            QCOMPARE(adam.step({theirs.grad()}, at::ones({}), at::full({}, 0.01)).item<float>(), 0.0F);
            plain.step();
        }
        QVERIFY(at::allclose(ours, theirs, 1e-5, 1e-6));
    }

    void clipsByValueAndThenByLength()
    {
        nn::Adam adam({{"weight", at::ones({2})}}, {.clipValue = 4, .clipNorm = 1});
        adam.step({at::tensor({3.0F, -100.0F})}, at::ones({}), at::ones({}));
        QVERIFY(at::allclose(adam.gradient().slice(0, 0, 2), at::tensor({0.6F, -0.8F})));
        adam.step({at::tensor({0.1F, 0.0F})}, at::ones({}), at::ones({}));
        QVERIFY(at::equal(adam.gradient().slice(0, 0, 2), at::tensor({0.1F, 0.0F})));
    }

    void theAverageFollowsUnlessSkippedAndExchangesExactly()
    {
        const at::Tensor weight = at::zeros({2});
        nn::WeightAverage average({{"weight", weight}}, 0.99);
        const at::Tensor& averaged = average.averages().at("weight");
        weight.fill_(1);
        average.update(at::full({}, 1e6), at::ones({}));
        QVERIFY(!averaged.any().item<bool>());
        average.update(at::full({}, 1e6), at::zeros({}));
        QVERIFY(at::allclose(averaged, at::full({2}, 0.01)));
        const at::Tensor before = averaged.clone();
        average.exchange();
        QVERIFY(at::equal(weight, before) && at::equal(averaged, at::ones({2})));
    }

    void skipsWhatIsNotFinite_data()
    {
        QTest::addColumn<double>("loss");
        QTest::addColumn<double>("gradient");
        QTest::newRow("the loss") << qQNaN() << 1.0;
        QTest::newRow("the gradient") << 1.0 << qInf();
        QTest::newRow("the gradient's square") << 1.0 << 1e30;
    }

    void skipsWhatIsNotFinite()
    {
        QFETCH(double, loss);
        QFETCH(double, gradient);
        const at::Tensor weight = at::ones({4});
        nn::Adam adam({{"weight", weight}}, {});
        QCOMPARE(adam.step({at::full({4}, gradient)}, at::full({}, loss), at::ones({})).item<float>(), 1.0F);
        QVERIFY(at::equal(weight, at::ones({4})));
        for (const auto& [name, tensor] : adam.state())
            QVERIFY2(!tensor.any().item<bool>(), name.c_str());
    }
};

STOKER_TEST(TestAdam)
#include "TestAdam.moc"
