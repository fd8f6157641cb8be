#include "gui/Desk.h"
#include "gui/plots/BatchPlot.h"
#include "gui/plots/RatePlot.h"
#include "gui/style/Wording.h"
#include "gui/widgets/VerdictBanner.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace stoker;
using test::Desk;

class TestDataAndSpeed : public QObject {
    Q_OBJECT

    static bool lists(Desk& desk, const QString& words)
    {
        return !desk.find<QListWidget>("findings").findItems(words, Qt::MatchContains).isEmpty();
    }

private Q_SLOTS:
    void newRunOffersFixesAndThenChecksEveryFile()
    {
        Desk desk;
        test::writeFile(desk.photos() + "/cut.png", test::readFile(desk.photos() + "/0.png").chopped(200));
        test::writeFile(desk.photos() + "/twin.png", test::readFile(desk.photos() + "/1.png"));
        desk.fillForm("run", 10);
        desk.type("data.crop", "400");
        Desk::await("the refusal", [&] { return desk.text("checkState") == "Cannot start yet"; });
        desk.click("data.crop.fix");
        Desk::await("the full check", [&] { return desk.text("checkState").endsWith("every file checked"); });
        QVERIFY(lists(desk, "cut.png") && lists(desk, "twin.png"));
        STOKER_CONTAINS(desk.text("forecastDetail"), "samples/s");
    }

    void theDataPageListsFindingsByFile()
    {
        Desk desk;
        test::writeFile(desk.photos() + "/<b>page.png", "<html>");
        test::writeFile(desk.photos() + "/twin.png", test::readFile(desk.photos() + "/1.png"));
        desk.fillForm("run", 5);
        desk.click("startButton");
        desk.awaitRun("run", RunState::Completed);
        desk.showTab("Data");
        QAbstractItemModel* model = desk.find<QTreeView>("findingsTable").model();
        const QAbstractItemModelTester tester(model);
        Desk::await("the quick check", [&] { return model->rowCount() == 1; });
        QCOMPARE(model->index(0, 0).data().toString(), "Unreadable");
        QCOMPARE(model->index(0, 1).data().toString(), "<b>page.png");
        desk.click("checkButton");
        Desk::await("the full check", [&] { return model->rowCount() == 2; });
        STOKER_CONTAINS(model->index(1, 2).data().toString(), "duplicate of");

        QGuiApplication::clipboard()->clear();
        desk.window().findChild<QAction*>("diagnosticsAction")->trigger();
        Desk::await("the diagnostics",
                    [] { return QGuiApplication::clipboard()->text().contains("Completed at step 5"); });
    }

    void theVerdictsButtonAppliesItsFixAndTheGainIsShown()
    {
        Desk desk;
        desk.fillForm("run", 100'000'000);
        desk.click("startButton");
        desk.awaitRun("run", RunState::Running);
        auto& banner = desk.find<gui::VerdictBanner>("verdict");
        Desk::await("a verdict", [&] { return banner.speech().value.contains("batches/s"); });

        // Which verdict a real run gets depends on the machine.
        banner.setVerdict(Verdict{.fix = Fix{Message("Use 3 threads"), {{"data.workers", "3"}}}});
        QTest::mouseClick(banner.findChild<QPushButton*>("fixButton"), Qt::LeftButton);
        QCOMPARE(banner.findChild<QPushButton*>("fixButton")->text(), "Applying…");
        Desk::await("the gain", [&] { return banner.speech().value.contains("Since the change"); });
        QCOMPARE(desk.run().liveStatus()->loader.workers, 3);
    }

    void theRatePlotGivesSamplesForEachStepsOwnBatch()
    {
        Desk desk;
        desk.fillForm("run", 4);
        desk.type("train.batch", "2");
        desk.click("startButton");
        desk.awaitRun("run", RunState::Completed);
        QCOMPARE(QProcess::execute(test::stokerProgram(), {"resume", "run", "--steps", "8", "--batch", "6",
                                                           "--workspace", desk.library().path()}),
                 0);
        Desk::await("the later steps", [&] { return desk.run().history().seconds.lastStep() == 8; });
        for (const auto& [step, batch] : {std::pair{4, 2}, {5, 6}}) {
            const double seconds = desk.run().history().seconds.at(step).value().value;
            QCOMPARE(desk.find<gui::RatePlot>("ratePlot").readOut(step),
                     QStringList({gui::figureText(1 / seconds) + " batches/s",
                                  gui::figureText(batch / seconds) + " samples/s"}));
        }
    }

    void theBestBatchSizeIsPlottedAndTaken()
    {
        Desk desk;
        desk.fillForm("run", 10);
        desk.click("batchButton");
        const QString offer = desk.find<QPushButton>("useBatchButton").text();
        QCOMPARE_GE(desk.find<gui::BatchPlot>("batchPlot").graph(0)->dataCount(), 3);
        desk.click("useBatchButton");
        QCOMPARE("Use a batch of " + desk.find<QLineEdit>("train.batch").text(), QString(offer).remove(','));
    }
};

STOKER_TEST(TestDataAndSpeed)

#include "TestDataAndSpeed.moc"
