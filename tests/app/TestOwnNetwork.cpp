#include "app/Examination.h"
#include "app/Rig.h"
#include "app/Scripts.h"
#include "formats/TorchFile.h"

#include <QDir>

using namespace stoker;
using test::Rig;

class TestOwnNetwork : public QObject {
    Q_OBJECT

    static inline const QString kLogits = "x.mean([2, 3])";

    static QString verdictOn(const Rig& rig, const QString& file)
    {
        QStringList lines;
        for (const Finding& finding :
             app::examine(rig.workspace(), rig.request("run", 1, {{"model.file", file}}), app::Depth::Quick, {})
                 .findings)
            lines << toKey(finding.severity) + ": " + finding.message.text();
        return lines.join(u'\n').replace(file, "FILE");
    }

private Q_SLOTS:
    void theCheckTriesItAndExplains_data()
    {
        QTest::addColumn<QString>("layers");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("told");
        QTest::newRow("too few outputs")
            << "" << kLogits + "[:, :2]"
            << "error: The network FILE turns an input of shape [2, 3, 16, 16] into [2, 2], and this run needs [2, 3]";
        QTest::newRow("for another size") << ""
                                          << "x.reshape([-1, 3 * 1000])"
                                          << "[2, 3, 16, 16]: shape '[-1, 3000]' is invalid for input of size 1536. If "
                                             "it is made for another size, set model.size.";
        QTest::newRow("nothing learns") << "" << kLogits + ".detach()"
                                        << "error: The result of FILE depends on no parameter";
        QTest::newRow("a softmax") << "" << kLogits + ".softmax(1)"
                                   << "note: FILE ends in a sigmoid or a softmax";
        QTest::newRow("squeeze()") << "" << kLogits + ".squeeze()"
                                   << "into [3], and this run needs [1, 3]";
        QTest::newRow("attention") << "x = torch.scaled_dot_product_attention(x, x, x)" << kLogits
                                   << "on a GPU: scaled_dot_product_attention";
        QTest::newRow("not deterministic")
            << "x = torch.adaptive_avg_pool2d(x, [3, 3])" << kLogits
            << "warning: FILE uses an operator that is not deterministic on a GPU: _adaptive_avg_pool2d_backward";
        QTest::newRow("traced while training")
            << "x = torch.dropout(x, 0.5, True)" << kLogits << "warning: FILE was traced in training mode";
        QTest::newRow("a growing list") << "self.notes.append(1)" << kLogits
                                        << "warning: FILE changes attributes that no checkpoint can hold: notes";
        QTest::newRow("view()") << ""
                                << "x.view([x.size(0), -1])[:, :3]"
                                << "note: FILE fails on channels-last";
        QTest::newRow("a branch on a value")
            << "if bool(x.sum() > 0):\n    x = x * 2" << kLogits << "note: FILE reads a tensor's value";
    }

    void theCheckTriesItAndExplains()
    {
        QFETCH(const QString, layers);
        QFETCH(const QString, result);
        QFETCH(const QString, told);
        const Rig rig("quick-classify");
        STOKER_CONTAINS(verdictOn(rig, test::writeScript(rig.path("net.pt"), 3, result, layers)), told);
    }

    void aSoundOneGetsNoRemark()
    {
        const Rig rig("quick-classify");
        const QString told =
            verdictOn(rig, test::writeScript(rig.path("net.pt"), 3, "{'aux': x, 'out': " + kLogits + u'}'));
        QVERIFY2(!told.contains("FILE"), qPrintable(told));
    }

    void realFilesOfTheWrongKindAreExplained()
    {
        STOKER_REQUIRE_DATA(files, "own-models");
        const Rig rig("quick-classify");
        test::writeClasses(rig.path("train"), QString("a b c d e f g").split(u' '), 2);
        STOKER_CONTAINS(verdictOn(rig, files + "/classifier_10_traced.pt"),
                        "warning: FILE was traced in evaluation mode, which has frozen");
        QVERIFY(!verdictOn(rig, files + "/classifier_10_scripted.pt").contains("FILE"));
        const QString pickled = verdictOn(rig, files + "/classifier_10_pickled.pt");
        STOKER_CONTAINS(pickled, "error: FILE was pickled");
        STOKER_CONTAINS(pickled, "torch.jit.script(model).save(");
        STOKER_CONTAINS(verdictOn(rig, files + "/../weights/realesr-animevideov3.pth"), "--load-weights");
        STOKER_CONTAINS(
            verdictOn(rig, test::writeFile(rig.path("cut.pt"),
                                           test::readFile(files + "/classifier_10_scripted.pt").left(50'000))),
            "error: Cannot read the network FILE");
    }

    void whatItKeepsInAttributesResumesExactly()
    {
        const Rig rig("own quick-classify");
        test::writeScript(rig.path("network.pt"), 3, kLogits,
                          test::kUsualLayers
                              + "\nself.calls += 1\nself.level = 0.9 * self.level + 0.1 * x.mean().detach()"
                                "\nx = x * (1 + 1 / self.calls) - self.level + 0.1 * torch.randn_like(x)");
        rig.train(rig.request("whole", 25));
        rig.train(rig.request("broken", 13, {{"validation.every_steps", "3"}}));
        rig.train(app::ResumeRequest{"broken", {}, {{"train.steps", "25"}}});
        QCOMPARE(rig.losses("broken"), rig.losses("whole"));
        QCOMPARE(rig.exported("broken"), rig.exported("whole"));
        QCOMPARE(rig.evaluate("broken").scores, rig.evaluate("whole").scores);
    }

    void probabilitiesTrainLikeLogits()
    {
        const Rig rig("own quick-segment");
        const auto scoreWith = [&](const QString& name, qint64 outputs, const QString& result) {
            test::writeScript(rig.path("network.pt"), outputs, result);
            rig.train(rig.request(name, 20, {{"train.precision", "float32"}}));
            return rig.evaluate(name).scores.at("miou");
        };
        QCOMPARE_LT(std::abs(scoreWith("sigmoid", 1, "x.sigmoid().clone()") - scoreWith("one", 1, "x")), 0.01);
        QCOMPARE_LT(std::abs(scoreWith("softmax", 2, "x.softmax(1)") - scoreWith("two", 2, "x")), 0.01);
    }

    void aStrideOverOnePixelKeepsItsGradientInBFloat16()
    {
        const Rig rig("own quick-classify");
        test::writeScript(rig.path("network.pt"), 3, kLogits,
                          "x = torch.conv2d(picture.mean([2, 3], True), self.first, None, [2, 2], [1, 1])");
        for (const QString precision : {"float32", "bfloat16"})
            rig.train(rig.request(precision, 5, {{"train.precision", precision}, {"train.device", "cpu"}}));
        QCOMPARE(rig.exported("bfloat16"), rig.exported("float32"));
    }

    void theRunKeepsItsOwnCopy()
    {
        const Rig rig("own quick-classify");
        rig.train(rig.request("whole", 8));
        rig.train(rig.request("run", 4));
        const QByteArray other = test::readFile(test::writeScript(rig.path("network.pt"), 3, "2 * " + kLogits));
        rig.train(app::ResumeRequest{"run", {}, {{"train.steps", "8"}}});
        QCOMPARE(rig.losses("run"), rig.losses("whole"));

        app::NewRunRequest byPasses = rig.request("passes", 0, {{"train.epochs", "1"}});
        byPasses.resumeIfExists = true;
        rig.train(byPasses);
        QVERIFY(QFile::remove(rig.path("network.pt")));
        QCOMPARE(rig.train(byPasses).end().state, RunState::Completed);

        const QString copy = test::writeFile(rig.workspace() + "/runs/run/network.pt", other);
        STOKER_CONTAINS(rig.attempt(app::ResumeRequest{"run", {}, {{"train.steps", "9"}}}).messages(),
                        "began with at " + copy);
    }

    void neitherBrowsingNorLoadingWeightsRunsIt()
    {
        const Rig rig("own quick-classify");
        rig.train(rig.request("run", 2));
        const QString weights = rig.load("run").exportWeights(rig.path("weights.pth"));
        STOKER_REFUSES(app::LoadedModel(rig.workspace(), {"run"}), "runs only if you say so");
        STOKER_CONTAINS(rig.attempt(app::ResumeRequest{.checkpoint = "run@0", .mayRunProgram = false}).messages(),
                        "runs only if you say so");
        STOKER_REFUSES(rig.load(weights), "and not its program");
        app::NewRunRequest next = rig.request("next", 1, {{"model.file", ""}});
        next.loadWeights = "run";
        STOKER_CONTAINS(rig.attempt(next).messages(), "loading weights runs no program");

        // Whatever needed either file would now fail.
        QVERIFY(QFile::remove(rig.path("network.pt")) && QFile::remove(rig.workspace() + "/runs/run/network.pt"));
        QCOMPARE(rig.library().runs().size(), 1U);
        QVERIFY(!rig.library().details("run").previewSamples.empty());
        QCOMPARE(rig.losses("run").size(), 2U);
        QVERIFY(!app::examineRun(rig.workspace(), "run", app::Depth::Quick, {}).hasErrors());
    }

    void itExportsAsTorchScriptAndAsAStateDict()
    {
        const Rig rig("own quick-classify");
        rig.train(rig.request("run", 5));
        const QString state = rig.load("run").exportWeights(rig.path("state.pth"));
        QStringList keys;
        for (const auto& [key, tensor] : formats::readAnyTensorFile(state).tensors)
            keys << key;
        QCOMPARE(keys.join(u' '), "first gate last level mean scale shift variance");
        QCOMPARE(rig.load(state, {{"model.file", rig.path("network.pt")}})
                     .evaluate(rig.testData(), [](const app::SampleScores&) {}, {})
                     .scores,
                 rig.evaluate("run").scores);

        rig.train(rig.request("again", 1, {{"model.file", rig.load("run").exportWeights(rig.path("trained.pt"))}}));
        QCOMPARE(rig.evaluate("again@0").scores, rig.evaluate("run").scores);
        STOKER_REFUSES(rig.load("run").exportWeights(rig.path("a.onnx")), ".pt for TorchScript");
        STOKER_REFUSES(rig.load("run").exportWeights(rig.path("network.pt")), "another name");
    }
};

STOKER_TEST(TestOwnNetwork)
#include "TestOwnNetwork.moc"
