#include "app/Doctor.h"
#include "app/Examination.h"
#include "app/Models.h"
#include "app/Recipes.h"
#include "app/Rig.h"
#include "app/training/RunSetup.h"
#include "data/SampleMaker.h"
#include "engine/Step.h"
#include "nn/OperatorLog.h"

#include <QDirIterator>

#include <ATen/ATen.h>

using namespace stoker;
using test::Rig;

namespace {

QByteArray outputOf(const Preview& preview)
{
    const PreviewPanel& panel = *std::ranges::find(preview.panels, PanelRole::Output, &PreviewPanel::role);
    return panel.picture.rgb + panel.detail.text().toUtf8();
}

} // namespace

/// What every recipe must do. It runs on each built-in one, shrunk, on own networks, and on two tasks that are not
/// about images.
class TestConformance : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("recipe");
        for (const app::Recipe& recipe : app::builtInRecipes())
            QTest::newRow(qPrintable(recipe.name)) << recipe.name;
        for (const char* recipe : {"own quick-upscale", "own quick-classify", "own quick-segment"})
            QTest::newRow(recipe) << recipe;
        QTest::newRow("a GAN with a gradient penalty") << "points";
        QTest::newRow("sequences of varying length") << "letters";
    }

    void learns()
    {
        QFETCH_GLOBAL(QString, recipe);
        const Rig rig(recipe);
        qint64 steps = 12;
        rig.train(rig.request("run", steps));
        const auto scoreOf = [&](const QString& model) { return rig.evaluate(model).scores; };
        const std::vector<ScoreSpec> scores = app::taskInfo(rig.library().runs().at(0).task).scores;
        const ScoreSpec score =
            rig.score().isEmpty() ? scores.at(0) : *std::ranges::find(scores, rig.score(), &ScoreSpec::key);
        const double before = scoreOf("run@0").at(score.key);
        const auto hasLearned = [&](double after) {
            return score.better == Better::Higher ? after > before * 1.03 : after < before / 2;
        };
        double after = scoreOf("run").at(score.key);
        for (; !hasLearned(after) && steps < 150; after = scoreOf("run").at(score.key))
            rig.train(app::ResumeRequest{"run", {}, {{"train.steps", QString::number(steps *= 2)}}});
        QVERIFY2(hasLearned(after), qPrintable(QString("%1 to %2").arg(before).arg(after)));
    }

    void resumesExactly_data()
    {
        QTest::addColumn<QString>("precision");
        QTest::addColumn<QString>("threads");
        QTest::newRow("float32 on two threads") << "float32"
                                                << "2";
        QTest::newRow("bfloat16") << "bfloat16"
                                  << "1";
    }

    void resumesExactly()
    {
        QFETCH_GLOBAL(QString, recipe);
        QFETCH(QString, precision);
        const Rig rig(recipe);
        const Assignment arithmetic{"train.precision", precision};
        const Assignment average{"optimizer.ema_decay", "0.9"};
        QFETCH(QString, threads);
        // Its hundreds of layers take minutes on two threads of a busy machine.
        const Assignment team{"train.threads", recipe.endsWith("pose") ? "1" : threads};
        rig.train(rig.request("whole", 11, {arithmetic, average, team, {"data.workers", "1"}}));
        rig.train(rig.request("broken", 7,
                              {arithmetic,
                               average,
                               team,
                               {"data.cache", "off"},
                               {"checkpoint.every_steps", "5"},
                               {"checkpoint.keep_all", "true"}}));
        rig.train(app::ResumeRequest{"broken", {}, {{"train.steps", "11"}, {"data.workers", "5"}}});
        rig.train(app::ResumeRequest{"broken@5", "branch"});

        QCOMPARE(rig.losses("whole").size(), 11U);
        for (const QString run : {"broken", "branch"}) {
            QCOMPARE(rig.losses(run), rig.losses("whole"));
            QCOMPARE(rig.exported(run), rig.exported("whole"));
        }
        QVERIFY(rig.exported("broken@7") != rig.exported("whole"));
    }

    void goesOnWithOrWithoutTheFusedKernels()
    {
        QFETCH_GLOBAL(QString, recipe);
        const Rig rig(recipe);
        Assignments settings{{"train.device", "cpu"}, {"train.precision", "float32"}};
        rig.train(rig.request("fused", 2, settings));
        settings.push_back({"train.kernels", "plain"});
        rig.train(rig.request("mixed", 1, settings));
        QVERIFY(rig.library().details("mixed").environment.find("kernels") == SettingValue(QString("plain")));
        STOKER_CONTAINS(
            rig.train(app::ResumeRequest{"mixed", {}, {{"train.steps", "2"}, {"train.kernels", "fused"}}}).messages(),
            "kernels was plain");
        const std::vector<double> fused = rig.losses("fused");
        const std::vector<double> mixed = rig.losses("mixed");
        QCOMPARE_LT(std::abs(mixed.at(0) / fused.at(0) - 1), 1e-4);
        QCOMPARE_LT(std::abs(mixed.at(1) / fused.at(1) - 1), 1e-2);
    }

    void loadsItsOwnExportedWeights()
    {
        QFETCH_GLOBAL(QString, recipe);
        const Rig rig(recipe);
        rig.train(rig.request("source", 2));
        const QByteArray weights = rig.exported("source");
        app::NewRunRequest request = rig.request("next", 1, {{"train.seed", "2"}});
        request.loadWeights = test::writeFile(rig.path("weights.safetensors"), weights);
        QCOMPARE(rig.train(request).all<app::Started>().at(0).step, 0);
        QCOMPARE(rig.exported("next@0"), weights);
        QVERIFY(rig.exported("source@0") != weights);
    }

    void previewsAndPredicts()
    {
        QFETCH_GLOBAL(QString, recipe);
        const Rig rig(recipe);
        QVERIFY(
            !app::examine(rig.workspace(), rig.request("run", 10), app::Depth::Quick, {}).samples.at(0).panels.empty());
        rig.train(rig.request("run", 4));
        const PreviewSample sample = rig.library().details("run").previewSamples.at(0);
        app::LoadedModel trained = rig.load("run", rig.predicting());
        const QByteArray output = outputOf(trained.preview(sample, {}));
        QCOMPARE(outputOf(trained.preview(sample, {})), output);
        QVERIFY(outputOf(rig.load("run@0").preview(sample, {})) != output);

        QList<qint64> sizes;
        trained.predict({rig.path("val")}, rig.path("out"),
                        [&](const app::Prediction& done) { sizes << QFileInfo(done.output).size(); }, {});
        qsizetype files = 0;
        for (QDirIterator entry(rig.path("val"), {rig.inputPattern()}, QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext(); entry.next())
            ++files;
        QCOMPARE(sizes.size(), files);
        QVERIFY(!sizes.contains(0));
    }

    void namesABadFileAndGoesOn()
    {
        QFETCH_GLOBAL(QString, recipe);
        const Rig rig(recipe);
        test::writeFile(rig.extraFile(), "<html>");
        const test::Told told = rig.train(rig.request("run", 4));
        QCOMPARE(told.end().step, 4);
        STOKER_CONTAINS(told.messages(), rig.extraFile());
    }

    void theCudaGraphIsAcceptedAndGivesThePlainPathsBits()
    {
        if (const app::Diagnosis machine = app::diagnose(app::defaultWorkspacePath()); machine.device == "cpu")
            QSKIP(qPrintable(machine.whyNoGpu.text()));
        QFETCH_GLOBAL(QString, recipe);
        const Rig rig(recipe);
        const QString messages = rig.train(rig.request("graph", 25)).messages();
        QVERIFY2(!messages.contains("CUDA graph") && !messages.contains("deterministic"), qPrintable(messages));
        rig.train(rig.request("plain", 25, {{"train.cuda_graph", "false"}}));
        QCOMPARE(rig.losses("graph"), rig.losses("plain"));
        QCOMPARE(rig.exported("graph"), rig.exported("plain"));
    }

    void aCapturableStepReadsNothingOnTheHost()
    {
        QFETCH_GLOBAL(QString, recipe);
        const Rig rig(recipe);
        const app::RunSetup setup = app::setUpNewRun(workspace::Workspace(rig.workspace()), rig.request("run", 1), {});
        data::SampleMaker maker(setup.data.training, 1);
        const data::Tensors batch = maker.dataset().collate({maker.make(0), maker.make(1)});
        engine::Step step(*setup.model, {}, at::kCPU);

        const nn::KernelScope asOnAGpu(nn::kPlainOperators);
        const nn::OperatorLog operators;
        const at::Tensor figures =
            step.run(engine::Batches(step.plan().batchCount(), batch), engine::Precision::Float32);
        const int inStep = operators.hostReads();
        if (step.plan().capturable)
            QCOMPARE(inStep, 0);
        QVERIFY(std::isfinite(figures[engine::LossFigure].item<double>()));
        QCOMPARE(operators.hostReads(), inStep + 1); // The line above was one.
    }
};

STOKER_TEST(TestConformance)
#include "TestConformance.moc"
