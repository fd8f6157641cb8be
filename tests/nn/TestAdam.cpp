#include "nn/Adam.h"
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
