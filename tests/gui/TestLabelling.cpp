#include "gui/Desk.h"
#include "gui/widgets/CompareView.h"
#include "support/TestSupport.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QDir>
#include <QListWidget>
#include <QProcess>
#include <QTabBar>
#include <QTableView>

using namespace stoker;
using test::Desk;

class TestLabelling : public QObject {
    Q_OBJECT

    static QString cellOf(const QTableView& table, int row, int column)
    {
        return table.model()->index(row, column).data().toString();
    }

private Q_SLOTS:
    void scoresShowMistakesAndTheMatrix()
    {
        Desk desk;
        desk.window().startRun({"quick-classify",
                                "pets",
                                {{"data.train", test::writeClasses(desk.path("train"), {"<b>cat", "dog"}, 4)},
                                 {"data.validation", test::writeClasses(desk.path("val"), {"<b>cat", "dog"}, 3, 1)},
                                 {"train.steps", "5"},
                                 {"train.batch", "4"},
                                 {"model.width", "4"}}});
        desk.awaitRun("pets", RunState::Completed);
        desk.showTab("Scores");
        Desk::await("the report", [&] { return desk.text("scoresHeading") == "Validation at step 5"; });
        QCOMPARE(desk.find<QListWidget>("reportGallery").count(), 6);

        auto& parts = desk.find<QTabBar>("reportParts");
        QTest::mouseClick(&parts, Qt::LeftButton, {}, parts.tabRect(1).center());
        const auto& matrix = desk.find<QTableView>("reportTable");
        const QAbstractItemModelTester tester(matrix.model());
        QCOMPARE(cellOf(matrix, 0, 0), "<b>cat");
        QCOMPARE(cellOf(matrix, 0, 1).toInt() + cellOf(matrix, 0, 2).toInt(), 3);

        desk.showTab("Preview");
        const auto& likeliest = desk.find<QTableView>("previewTable");
        QCOMPARE_LT(std::abs(cellOf(likeliest, 0, 1).toDouble() + cellOf(likeliest, 1, 1).toDouble() - 1), 0.002);
    }

    void aSegmentationIsPreviewedBesideItsMask()
    {
        Desk desk;
        test::writeSquares(desk.path("images"), desk.path("masks"), 4, {40, 40});
        desk.window().startRun({"quick-segment",
                                "squares",
                                {{"data.train", desk.path("images")},
                                 {"data.masks", desk.path("masks")},
                                 {"data.class_names", "ground, square"},
                                 {"train.steps", "5"},
                                 {"data.crop", "24"},
                                 {"model.width", "4"}}});
        desk.awaitRun("squares", RunState::Completed);
        desk.showTab("Preview");
        QCOMPARE(cellOf(desk.find<QTableView>("previewTable"), 1, 0), "square");
        const auto& panels = desk.find<gui::CompareView>("compare").panels();
        QCOMPARE(panels.size(), 3U);
        STOKER_CONTAINS(panels[1].caption, "IoU");
    }

    void someoneElsesNetworkWaitsToBeAllowed()
    {
        STOKER_REQUIRE_DATA(network, "own-models/upscaler_x4_scripted.pt");
        Desk desk;
        QCOMPARE(
            QProcess::execute(test::stokerProgram(), {"train", "quick-upscale", "--workspace", desk.library().path(),
                                                      "--name", "theirs", "--data", desk.photos(), "--steps", "2",
                                                      "--set", "data.crop=24", "--set", "model.file=" + network}),
            0);
        desk.awaitRun("theirs", RunState::Completed);
        desk.showTab("Preview");
        const auto& view = desk.find<gui::CompareView>("compare");
        const auto& allow = desk.find<QAbstractButton>("trustButton");
        desk.showTab("Checkpoints");
        desk.click("useButton");
        desk.answer("Cancel");
        desk.showTab("Preview");
        QVERIFY(allow.isVisible() && view.panels().empty());
        desk.click("trustButton");
        Desk::await("the preview", [&] { return view.panels().size() == 4; });
        QVERIFY(!allow.isVisible());
    }
};

STOKER_TEST(TestLabelling)
#include "TestLabelling.moc"
