#include "gui/Desk.h"
#include "gui/widgets/FocusRing.h"
#include "gui/widgets/Readable.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace stoker;

class TestAccess : public QObject {
    Q_OBJECT

    static QString nameOf(const QWidget* widget)
    {
        return QString(widget->metaObject()->className()) + ' ' + widget->objectName();
    }

    /// Those that do something for the pointer, less the parts of other controls.
    static QList<QWidget*> controlsOf(const QWidget& window)
    {
        QList<QWidget*> controls = window.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            const auto isOneOf = [](const QWidget* one, std::initializer_list<const char*> kinds) {
                return std::ranges::any_of(kinds, [&](const char* kind) { return one->inherits(kind); });
            };
            return !widget->isVisible() || !widget->isEnabled() || isOneOf(widget, {"QHeaderView"})
                   || isOneOf(widget->parentWidget(), {"QComboBox", "QLineEdit"})
                   || !isOneOf(widget, {"QAbstractButton", "QComboBox", "QLineEdit", "QSlider", "QAbstractItemView",
                                        "QPlainTextEdit", "QTabBar", "QCustomPlot", "stoker::gui::Gauge",
                                        "stoker::gui::CompareView", "stoker::gui::VerdictBanner"});
        });
        return controls;
    }

    static QSet<const QWidget*> reachedByTab(QWidget& window)
    {
        QSet<const QWidget*> reached;
        for (qsizetype before = -1; std::exchange(before, reached.size()) != reached.size();) {
            QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
            reached << window.focusWidget();
        }
        return reached;
    }

    static void train(test::Desk& desk, qint64 steps)
    {
        desk.window().activateWindow();
        desk.fillForm("photos", steps);
        desk.type("checkpoint.every_steps", steps > 1000 ? "0" : "10");
        desk.click("startButton");
        desk.awaitRun("photos", steps > 1000 ? RunState::Running : RunState::Completed);
    }

private Q_SLOTS:
    void everyControlHasANameAndIsReachedByTab()
    {
        test::Desk desk;
        train(desk, 20);
        QStringList faults;
        qsizetype seen = 0;
        desk.visitEveryPage([&](const QString& page) {
            const QSet<const QWidget*> reached = reachedByTab(desk.window());
            for (QWidget* control : controlsOf(desk.window())) {
                ++seen;
                if (!reached.contains(control))
                    faults << page + ", out of reach: " + nameOf(control);
                // Qt names a combo box by its text, and relates it to its label.
                const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(control);
                const bool isNamed =
                    qobject_cast<QComboBox*>(control)
                        ? !control->accessibleName().isEmpty() || !face->relations(QAccessible::Label).isEmpty()
                        : !face->text(QAccessible::Name).isEmpty();
                if (!isNamed)
                    faults << page + ", nameless: " + nameOf(control);
            }
        });
        QVERIFY(seen > 100);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void enterStartsTheFirstRun()
    {
        test::Desk desk;
        desk.window().activateWindow();
        const auto& button = desk.find<QPushButton>("sampleButton");
        test::Desk::await("the focus", [&] { return button.hasFocus(); });
        QTest::keyClick(desk.window().focusWidget(), Qt::Key_Return);
        desk.awaitRun("quick-upscale", RunState::Running);
    }

    void enterPressesAButtonThatIsMadeLater()
    {
        test::Desk desk;
        desk.window().activateWindow();
        const auto& first = desk.find<QPushButton>("sampleButton");
        test::Desk::await("the focus", [&] { return first.hasFocus(); });
        QPushButton later(first.parentWidget());
        const QSignalSpy clicks(&later, &QPushButton::clicked);
        later.show();
        later.setFocus();
        QTest::keyClick(&later, Qt::Key_Return);
        QCOMPARE(clicks.size(), 1);
    }

    void gaugesAndPlotsSayTheirValues()
    {
        test::Desk desk;
        train(desk, 100'000'000);
        test::Desk::await("the load",
                          [&] { return desk.spoken("cpuGauge").contains(QRegularExpression(R"(^\d+% · )")); });
        QAccessibleInterface* cpu = QAccessible::queryAccessibleInterface(&desk.find<QWidget>("cpuGauge"));
        QCOMPARE(cpu->text(QAccessible::Name), "CPU");
        QCOMPARE(cpu->role(), QAccessible::ProgressBar);
        QCOMPARE(QString::number(qRound(cpu->valueInterface()->currentValue().toDouble())),
                 desk.spoken("cpuGauge").section('%', 0, 0));
        test::Desk::await("the speed", [&] { return desk.spoken("ratePlot").contains("samples/s"); });
        test::Desk::await("the score", [&] { return desk.spoken("scorePlot").contains("PSNR"); });
        STOKER_CONTAINS(desk.spoken("lossPlot"), "Loss 0.");
    }

    void keysReadAPlotAndSortATable()
    {
        test::Desk desk;
        train(desk, 30);
        test::Desk::await("the plot", [&] { return desk.spoken("lossPlot").startsWith("Step 30\n"); });
        auto& plot = desk.find<QWidget>("lossPlot");
        for (int press = 0; press < 50 && !plot.hasFocus(); ++press)
            QTest::keyClick(desk.window().focusWidget(), Qt::Key_Tab);
        QVERIFY(plot.findChild<gui::FocusRing*>());
        QTest::keyClicks(&plot, ",,,,.");
        STOKER_CONTAINS(desk.spoken("lossPlot"), "Step 28\n");

        desk.selectCheckpoint(30);
        auto& table = desk.find<QTreeView>("checkpointTable");
        QCOMPARE(table.model()->index(0, 1).data(), "30");
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {1, 1}, {1, 1});
        QApplication::sendEvent(&table, &menuKey);
        desk.chooseInMenu("Sort by Step");
        QCOMPARE(table.model()->index(table.model()->rowCount() - 1, 1).data(), "30");
        table.findChild<QMenu*>()->close();
    }
};

STOKER_TEST(TestAccess)

#include "TestAccess.moc"
