#include "app/Models.h"
#include "gui/Desk.h"
#include "gui/pages/AlertBar.h"
#include "gui/plots/StepPlot.h"
#include "gui/widgets/CompareView.h"
#include "gui/widgets/Gauge.h"
#include "gui/widgets/PictureStrip.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace stoker;
using test::Desk;

class TestWindow : public QObject {
    Q_OBJECT

    static constexpr qint64 kEndless = 100'000'000;

    /// The step of the last point that a plot has drawn.
    static double lastDrawn(Desk& desk, const QString& name)
    {
        const auto& plot = desk.find<gui::StepPlot>(name);
        return plot.graphCount() == 0 ? 0 : plot.graph(0)->dataMainKey(plot.graph(0)->dataCount() - 1);
    }

    static void startEndless(Desk& desk, const QString& name)
    {
        desk.fillForm(name, kEndless);
        desk.click("startButton");
        desk.awaitRun(name, RunState::Running);
        Desk::await("a step", [&] { return desk.run().history().loss.lastStep() > 0; });
    }

    static void trainToTheEnd(Desk& desk, const QString& name)
    {
        desk.fillForm(name, 30);
        desk.type("checkpoint.every_steps", "10");
        desk.click("startButton");
        desk.awaitRun(name, RunState::Completed);
    }

    static QByteArray weightsOf(Desk& desk, const QString& model)
    {
        return test::readFile(
            app::LoadedModel(desk.library().path(), {model}).exportWeights(desk.path("weights.safetensors")));
    }

private Q_SLOTS:
    void fromANewRunToAPreview()
    {
        Desk desk;
        const QAbstractItemModelTester runTester(desk.find<QListView>("runList").model());
        desk.fillForm("photos", kEndless);
        desk.click("checkpoint.keep_all");
        Desk::await("the check", [&] { return desk.text("checkState") == "Ready to start"; });
        QVERIFY(!desk.find<gui::PictureStrip>("samples").panels().empty());
        Desk::await("the forecast", [&] { return desk.text("forecast").startsWith("About"); });
        desk.click("startButton");
        desk.awaitRun("photos", RunState::Running);

        for (const QString plot : {"lossPlot", "ratePlot", "scorePlot"}) {
            Desk::await("points on " + plot, [&] { return lastDrawn(desk, plot) > 0; });
            const double first = lastDrawn(desk, plot);
            Desk::await("more points on " + plot, [&] { return lastDrawn(desk, plot) > first; });
        }
        const auto& cpu = desk.find<gui::Gauge>("cpuGauge");
        Desk::await("the CPU gauge to rise", [&] { return cpu.face().share.value_or(0) > 0; });
        const double busy = cpu.face().share.value_or(0);
        QVERIFY(!desk.find<gui::Gauge>("queueGauge").history().empty());
        const gui::Gauge::Face gpu = desk.find<gui::Gauge>("gpuGauge").face();
        QVERIFY(gpu.share || gpu.lines.at(0).size() > QString("Not measured yet").size());
        Desk::await("the live preview",
                    [&] { return desk.find<gui::PictureStrip>("livePictures").panels().size() == 4; });

        desk.click("pauseButton");
        desk.awaitRun("photos", RunState::Paused);
        Desk::await("the CPU gauge to fall", [&] { return cpu.face().share.value_or(1) < busy / 2; });
        const qint64 paused = desk.run().history().loss.lastStep();
        Desk::await("the save", [&] { return desk.run().checkpoint(paused) != nullptr; });
        desk.click("pauseButton");
        desk.awaitRun("photos", RunState::Running);
        desk.click("saveButton");
        Desk::await("a save between validations", [&] {
            return std::ranges::any_of(desk.run().checkpointList().checkpoints, [&](const CheckpointInfo& saved) {
                return saved.step > paused && saved.scores.empty();
            });
        });
        Desk::await("more steps", [&] { return desk.run().history().loss.lastStep() > paused; });
        desk.click("stopButton");
        desk.awaitRun("photos", RunState::Stopped);

        const qint64 stopped = desk.library().checkpoints("photos").back().step;
        desk.selectCheckpoint(stopped);
        const QAbstractItemModelTester checkpointTester(desk.find<QTreeView>("checkpointTable").model());
        desk.click("resumeCheckpointButton");
        desk.awaitRun("photos", RunState::Running);
        Desk::await("steps after the resume", [&] { return desk.run().history().loss.lastStep() > stopped; });
        desk.click("stopButton");
        desk.awaitRun("photos", RunState::Stopped);
        const gui::Series& loss = desk.run().history().loss;
        QCOMPARE(loss.summarise(1, loss.lastStep()).count, loss.lastStep());
        QCOMPARE(desk.library().runs().size(), 1U);

        desk.selectCheckpoint(paused);
        desk.click("loadWeightsButton");
        QCOMPARE(desk.text("data.train"), desk.photos());
        desk.type("name", "tuned");
        desk.type("train.steps", "5");
        desk.click("startButton");
        desk.awaitRun("tuned", RunState::Completed);
        QCOMPARE(desk.run().summary().step, 5);
        QCOMPARE(weightsOf(desk, "tuned@0"), weightsOf(desk, QString("photos@%1").arg(paused)));

        desk.click("newRunButton");
        QCOMPARE(desk.find<QComboBox>("origin").currentText(), "Scratch");
        QTest::mouseClick(desk.find<QListView>("runList").viewport(), Qt::LeftButton, {}, {20, 20});
        desk.drop(test::writePhotos(desk.path("other"), 1, {25, 15}) + "/0.png");
        const auto& compare = desk.find<gui::CompareView>("compare");
        Desk::await("the preview", [&] { return !compare.panels().empty(); });
        QCOMPARE(compare.panels().at(2).role, PanelRole::Output);
        QCOMPARE(compare.panels().at(2).image.size(), QSize(100, 60));
        const QImage trained = compare.panels().at(2).image;
        QTest::keyClick(&desk.find<QSlider>("stepSlider"), Qt::Key_Home);
        Desk::await("the preview of step 0", [&] { return compare.panels().at(2).image != trained; });
    }

    void oneClickBeatsBicubicOnSampleData()
    {
        Desk desk;
        desk.click("sampleButton");
        desk.awaitRun("quick-upscale", RunState::Running);
        Desk::await("a point", [&] { return lastDrawn(desk, "lossPlot") > 0; });
        for (qint64 step = 0; step < 400; step = desk.run().previews().step)
            Desk::await("a later preview", [&] { return desk.run().previews().step > step; });
        const std::vector<PreviewPanel>& panels = desk.run().previews().previews.at(0).panels;
        const auto decibels = [&](PanelRole role) {
            return std::ranges::find(panels, role, &PreviewPanel::role)->detail.text().section(' ', 0, 0).toDouble();
        };
        QVERIFY(decibels(PanelRole::Output) > decibels(PanelRole::Baseline));
        desk.showTab("Log");
        STOKER_CONTAINS(desk.find<QPlainTextEdit>("log").toPlainText(), "generated sample images");
    }

    void anOlderCheckpointBranches()
    {
        Desk desk;
        trainToTheEnd(desk, "<b>first");
        QCOMPARE(desk.text("runName"), "<b>first");
        const double parentLoss = desk.run().history().loss.at(7).value().value;
        desk.selectCheckpoint(10);
        STOKER_CONTAINS(desk.text("resumeNote"), "starts a branch: <b>first-b2");
        desk.click("resumeCheckpointButton");
        desk.awaitRun("<b>first-b2", RunState::Completed);
        STOKER_CONTAINS(desk.text("description"), "branch of <b>first at 10");
        QCOMPARE(desk.run().history().loss.at(7).value().value, parentLoss);
        QCOMPARE(weightsOf(desk, "<b>first-b2"), weightsOf(desk, "<b>first"));
    }

    void aCompleteRunAsksHowMuchFurther()
    {
        Desk desk;
        trainToTheEnd(desk, "done");
        desk.click("resumeButton");
        desk.click("applyButton");
        Desk::await("twice the steps", [&] { return desk.run().summary().step == 60; });
        QCOMPARE(desk.library().runs().size(), 1U);
    }

    void aChangeIsShownFirstAndThenMarked()
    {
        Desk desk;
        startEndless(desk, "run");
        desk.click("changeButton");
        desk.type("optimizer.learning_rate", "0");
        Desk::await("the refusal", [&] { return desk.text("optimizer.learning_rate.note").contains("must be"); });
        QVERIFY(!desk.window().findChild<QPushButton*>("applyButton")->isEnabled());
        desk.type("optimizer.learning_rate", "1e-5");
        Desk::await("the difference", [&] { return desk.text("differences").endsWith("→ 1e-05"); });
        const auto& curve = desk.find<QCustomPlot>("rateCurve");
        QCOMPARE(curve.graph(1)->dataMainValue(100), 1e-5);
        QVERIFY(curve.graph(0)->dataMainValue(100) > 1e-4);
        desk.click("applyButton");
        Desk::await("the mark", [&] {
            return std::ranges::count(desk.run().history().events, EventKind::SettingChanged, &RunEvent::kind) == 1;
        });
        QVERIFY(desk.library().details("run").settings.find("optimizer.learning_rate") == SettingValue(1e-5));
    }

    void aVanishedDiskIsAnnouncedAndTheRunGoesOnElsewhere()
    {
        Desk desk;
        startEndless(desk, "run");
        QVERIFY(QDir().rename(desk.path("workspace"), desk.path("unplugged")));
        STOKER_CONTAINS(desk.text("alertText"), "has vanished");
        QVERIFY(desk.find<QPushButton>("moveButton").isVisible());
        desk.window().findChild<gui::AlertBar*>()->moveRunTo(desk.path("elsewhere"));
        Desk::await("the other workspace", [&] { return desk.library().path() == desk.path("elsewhere"); });
        desk.awaitRun("run", RunState::Running);
        const qint64 moved = desk.library().checkpoints("run").front().step;
        Desk::await("more steps", [&] { return desk.run().history().loss.lastStep() > moved; });
        QVERIFY(!desk.window().findChild<gui::AlertBar*>()->isVisible());
    }

    void aKilledRunOffersResumeAndTheTableSaysWhyEachIsKept()
    {
        Desk desk;
        QProcess trainer;
        trainer.start(test::stokerProgram(), {"train", "quick-upscale", "--name", "run", "--hours", "1", "--batch", "1",
                                              "--set", "train.threads=1", "--workspace", desk.library().path()});
        desk.awaitRun("run", RunState::Running);
        trainer.kill();
        desk.awaitRun("run", RunState::Interrupted);
        desk.selectCheckpoint(0);
        const QModelIndex row = desk.find<QTreeView>("checkpointTable").currentIndex();
        STOKER_CONTAINS(row.siblingAtColumn(row.model()->columnCount() - 1).data().toString(), "Milestone");
        desk.click("resumeButton");
        desk.awaitRun("run", RunState::Running);
    }

    void aDamagedCheckpointCannotBeResumed()
    {
        Desk desk;
        trainToTheEnd(desk, "run");
        const QString file = desk.library().checkpoints("run").back().path;
        test::writeFile(file, test::readFile(file).chopped(4) + "oops");
        desk.selectCheckpoint(30);
        Desk::await("the check", [&] { return desk.text("integrity") == "Damaged"; });
        QVERIFY(!desk.window().findChild<QPushButton*>("resumeCheckpointButton")->isEnabled());
        QCOMPARE(desk.text("resumeButton"), "Resume from 20");
    }

    void closingAsksAndThenSaves()
    {
        Desk desk;
        startEndless(desk, "run");
        QVERIFY(!desk.window().close());
        desk.answer("Cancel");
        const qint64 asked = desk.run().history().loss.lastStep();
        Desk::await("training to go on", [&] { return desk.run().history().loss.lastStep() > asked; });

        QVERIFY(!desk.window().close());
        desk.answer("Save and quit");
        Desk::await("the window to close", [&] { return !desk.window().isVisible(); });
        const RunSummary run = desk.library().runs().at(0);
        QCOMPARE(run.state, RunState::Stopped);
        QCOMPARE(run.latestCheckpoint, run.step);
    }

    void followsAndStopsARunOfTheCommandLine()
    {
        Desk desk;
        QProcess trainer;
        trainer.start(test::stokerProgram(), {"train", "quick-upscale", "--name", "outside", "--hours", "1", "--batch",
                                              "1", "--set", "train.threads=1", "--workspace", desk.library().path()});
        desk.awaitRun("outside", RunState::Running);
        Desk::await("a point", [&] { return lastDrawn(desk, "lossPlot") > 0; });
        Desk::await("its load", [&] { return desk.find<gui::Gauge>("cpuGauge").face().share.value_or(0) > 0; });
        desk.click("stopButton");
        desk.awaitRun("outside", RunState::Stopped);
        QVERIFY(trainer.state() == QProcess::NotRunning || trainer.waitForFinished());
        QCOMPARE(trainer.exitCode(), 0);
    }

    void badInputIsExplainedBesideItsField_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("words");
        QTest::newRow("a missing folder") << "data.train"
                                          << "/no/where"
                                          << "data.train.note"
                                          << "/no/where does not";
        QTest::newRow("out of range") << "train.batch"
                                      << "0"
                                      << "train.batch.note"
                                      << "from 1 to 65536";
        QTest::newRow("too small for the crop") << "data.crop"
                                                << "96"
                                                << "data.train.note"
                                                << "is too small";
        QTest::newRow("a name with a slash") << "name"
                                             << "a/b"
                                             << "nameNote"
                                             << "a/b";
    }

    void badInputIsExplainedBesideItsField()
    {
        QFETCH(QString, field);
        QFETCH(QString, typed);
        QFETCH(QString, note);
        QFETCH(QString, words);
        Desk desk;
        desk.fillForm("run", 10);
        desk.type(field, typed);
        desk.click("startButton");
        Desk::await("the refusal", [&] { return desk.text("startNotice").contains("did not start"); });
        STOKER_CONTAINS(desk.text(note), words);
        QCOMPARE(desk.text(field), typed);
        QVERIFY(desk.library().runs().empty());
    }

    void aDroppedFolderOpensNewRun()
    {
        Desk desk;
        desk.drop(desk.photos());
        desk.click("copyButton");
        STOKER_CONTAINS(QGuiApplication::clipboard()->text(), "stoker train quick-upscale --data " + desk.photos());
    }
};

STOKER_TEST(TestWindow)
#include "TestWindow.moc"
