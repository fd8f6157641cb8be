#include "app/Models.h"
#include "gui/Desk.h"
#include "gui/widgets/CompareView.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace stoker;
using test::Desk;

class TestUpscaling : public QObject {
    Q_OBJECT

    static void trainTiny(Desk& desk, const QString& name, const QString& scale)
    {
        desk.window().startRun({"quick-upscale",
                                name,
                                {{"data.train", desk.photos()},
                                 {"train.steps", "5"},
                                 {"model.width", "8"},
                                 {"model.depth", "1"},
                                 {"data.crop", "24"},
                                 {"model.scale", scale}}});
        desk.awaitRun(name, RunState::Completed);
    }

private Q_SLOTS:
    void aDroppedWeightsFileSetsTheForm()
    {
        Desk desk;
        trainTiny(desk, "source", "3");
        desk.drop(app::LoadedModel(desk.library().path(), {"source"}).exportWeights(desk.path("model.pth")));

        Desk::await("the file's scale", [&] { return desk.find<QLineEdit>("model.scale").text() == "3"; });
        desk.click("optimizer.learning_rate.fix");
        QCOMPARE(desk.find<QLineEdit>("optimizer.learning_rate").text().toDouble(), 1e-4);

        desk.type("model.scale", "4");
        const QListWidget& findings = desk.find<QListWidget>("findings");
        Desk::await("the refusal", [&] { return !findings.findItems("model.scale=3", Qt::MatchContains).isEmpty(); });
    }

    void anImportOpensInTheFormWithItsFindings()
    {
        Desk desk;
        desk.window().importSettings(
            test::writeFile(desk.path("train.sh"), "python main.py --task SRGAN --batch_size 3 --queue_thread 9"),
            desk.path("train.toml"));
        const QListWidget& findings = desk.find<QListWidget>("findings");
        Desk::await("the dropped flag",
                    [&] { return !findings.findItems("--queue_thread", Qt::MatchContains).isEmpty(); });
        QCOMPARE(desk.find<QLineEdit>("train.batch").text(), "3");

        const QLineEdit& vgg = desk.find<QLineEdit>("loss.vgg_file");
        desk.click("loss.perceptual.fix");
        QVERIFY(!vgg.isVisible());
    }

    void previewComparesTwoRuns()
    {
        Desk desk;
        trainTiny(desk, "other", "2");
        trainTiny(desk, "own", "4");
        desk.showTab("Preview");
        const auto& view = desk.find<gui::CompareView>("compare");
        Desk::await("the preview", [&] { return view.panels().size() == 4; });
        auto& rival = desk.find<QComboBox>("rival");
        QVERIFY(rival.findText("other") > 0);
        QTest::keyClicks(&rival, "other");
        QTest::keyClick(&rival, Qt::Key_Return);
        Desk::await("both outputs", [&] { return view.panels().size() == 5; });
        STOKER_CONTAINS(view.panels()[2].caption, "own@5");
        STOKER_CONTAINS(view.panels()[3].caption, "other");
        STOKER_CONTAINS(view.panels()[3].caption, "dB");

        const int width = desk.window().width();
        desk.click("difference");
        QCoreApplication::processEvents();
        QCOMPARE(desk.window().width(), width);
        QCOMPARE(view.panels().size(), 3U);
        const auto redAt = [&](std::size_t panel) { return view.panels()[panel].image.pixelColor(9, 9).red(); };
        QCOMPARE(redAt(2), std::min(255, 8 * std::abs(redAt(0) - redAt(1))));
    }

    void aModelRunsOnAFolder()
    {
        Desk desk;
        trainTiny(desk, "run", "2");
        test::writeFile(desk.photos() + "/broken.png", "no");
        desk.showTab("Checkpoints");
        desk.click("useButton");
        desk.type("predictInputs", desk.photos());
        Desk::await("the preview", [&] { return !desk.find<gui::CompareView>("modelPreview").panels().empty(); });
        desk.type("predictOutput", desk.path("out"));
        desk.click("predictButton");
        Desk::await("the end", [&] { return desk.text("modelNotice").contains("Problems, listed above: 1"); });
        QCOMPARE(QDir(desk.path("out")).entryList(QDir::Files | QDir::Hidden).size(),
                 QDir(desk.photos()).entryList(QDir::Files).size() - 1);
        STOKER_CONTAINS(desk.find<QPlainTextEdit>("modelLog").toPlainText(), "broken.png");
        desk.click("scoreButton");
        Desk::await("the scores", [&] { return desk.text("modelNotice").contains("PSNR"); });
    }
};

STOKER_TEST(TestUpscaling)
#include "TestUpscaling.moc"
