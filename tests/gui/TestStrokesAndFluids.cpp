#include "gui/Desk.h"
#include "gui/widgets/CompareView.h"
#include "gui/widgets/RolloutView.h"
#include "support/TestSupport.h"

#include <QSlider>

using namespace stoker;

class TestStrokesAndFluids : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedTextIsWrittenInAStyle()
    {
        test::Desk desk;
        desk.window().startRun({"quick-handwriting", "pen", {{"train.steps", "2"}, {"model.width", "8"}}});
        desk.awaitRun("pen", RunState::Completed);
        desk.showTab("Preview");
        const auto& view = desk.find<gui::CompareView>("compare");
        test::Desk::await("the sample", [&] { return view.panels().size() == 3; });
        desk.type("text", "hi you");
        test::Desk::await("the text",
                          [&] { return view.panels().size() == 2 && view.panels()[0].caption.contains("hi you"); });
        QCOMPARE(view.panels()[1].label, "Attention");
        const QImage before = view.panels()[0].image;
        desk.type("write.bias", "3");
        test::Desk::await("the bias", [&] { return view.panels().size() == 2 && view.panels()[0].image != before; });
        desk.type("write.style",
                  test::writeFile(desk.path("own.svg"),
                                  "<svg><title>mu</title><path stroke='red' d='M0,0 q9,9 20,0 t20,0'/></svg>"));
        test::Desk::await("the style",
                          [&] { return view.panels().size() == 3 && view.panels()[0].caption == "Style · mu"; });
        desk.type("text", "Q");
        test::Desk::await("the refusal", [&] { return desk.text("text.note").contains("never learned: Q"); });
    }

    void aRolloutPlaysAndTurns()
    {
        test::Desk desk;
        desk.window().startRun({"quick-fluids", "water", {{"train.steps", "2"}, {"data.sample_particles", "30"}}});
        desk.awaitRun("water", RunState::Completed);
        desk.showTab("Preview");
        auto& view = desk.find<gui::RolloutView>("rollout");
        QCOMPARE(view.rollout()->courses.size(), 2U);
        auto& frame = desk.find<QSlider>("frame");
        QCOMPARE(frame.maximum(), 49);
        test::Desk::await("playing", [&] { return frame.value() > 2; });
        QTest::keyClick(&frame, Qt::Key_Home);
        const QImage before = view.grab().toImage();
        const QPoint start(50, 50);
        QTest::mousePress(&view, Qt::LeftButton, {}, start);
        QTest::mouseMove(&view, start + QPoint(40, 20));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, start + QPoint(40, 20));
        QCOMPARE(view.viewpoint().turn, 10.0);
        QCOMPARE(frame.value(), 0);
        QVERIFY(view.grab().toImage() != before);
    }
};

STOKER_TEST(TestStrokesAndFluids)
#include "TestStrokesAndFluids.moc"
