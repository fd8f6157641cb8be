#include "app/Doctor.h"
#include "gui/Desk.h"
#include "gui/pages/ComparePage.h"
#include "gui/plots/ComparePlot.h"
#include "gui/widgets/DeviceGauges.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace stoker;
using test::Desk;

class TestManyRuns : public QObject {
    Q_OBJECT

    static constexpr qint64 kEndless = 100'000'000;

    static QString namesIn(const QAbstractItemModel& model)
    {
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row)
            names << model.index(row, 0).data().toString();
        return names.join(u' ');
    }

    static void clickRow(Desk& desk, const QString& list, const QString& name, Qt::KeyboardModifiers modifiers = {})
    {
        auto& view = desk.find<QListView>(list);
        QModelIndex row;
        Desk::await(name, [&] {
            row = view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
            return row.isValid();
        });
        view.scrollTo(row);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(row).center());
    }

    static void awaitState(Desk& desk, const QString& name, RunState state)
    {
        Desk::await(name + " to be " + toKey(state), [&] {
            return std::ranges::any_of(desk.library().runs(),
                                       [&](const RunSummary& run) { return run.name == name && run.state == state; });
        });
    }

    static void choose(Desk& desk, const QString& box, const QString& text)
    {
        auto& choices = desk.find<QComboBox>(box);
        choices.setCurrentIndex(choices.findText(text));
        QCOMPARE(choices.currentText(), text);
        Q_EMIT choices.activated(choices.currentIndex());
    }

private Q_SLOTS:
    void aSweepIsQueuedEditedTrainedAndCompared()
    {
        Desk desk;
        desk.fillForm("=x", 20);
        desk.type("validation.every_steps", "10");
        desk.type("train.batch", "2, 3, 5");
        desk.click("enqueueButton");
        const QAbstractItemModel& jobs = *desk.find<QListView>("jobList").model();
        const QAbstractItemModelTester jobTester(desk.find<QListView>("jobList").model());
        QTRY_COMPARE(namesIn(jobs), "=x-2 =x-3 =x-5");
        clickRow(desk, "jobList", "=x-3");
        desk.click("removeJobButton");
        QTRY_COMPARE(namesIn(jobs), "=x-2 =x-5");
        clickRow(desk, "jobList", "=x-5");
        desk.click("raiseJobButton");
        QTRY_COMPARE(namesIn(jobs), "=x-5 =x-2");
        desk.click("editJobButton");
        QCOMPARE(desk.text("train.batch"), "5");
        desk.type("train.steps", "30");
        desk.click("enqueueButton");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("heading"), "New run", 30'000);
        desk.click("queueButton");
        awaitState(desk, "=x-2", RunState::Completed);
        QTRY_VERIFY(!app::Queue(desk.library().path()).status().isRunning);

        clickRow(desk, "runList", "=x-5");
        desk.awaitRun("=x-5", RunState::Completed);
        clickRow(desk, "runList", "=x-2", Qt::ControlModifier);
        auto& plot = desk.find<gui::ComparePlot>("comparePlot");
        QAbstractItemModel& table = *desk.find<QTreeView>("compareTable").model();
        const QAbstractItemModelTester tableTester(&table);
        const auto ends = [&] {
            QList<double> places;
            for (int line = 0; line < plot.graphCount() && plot.graph(line)->dataCount() > 0; ++line)
                places << plot.graph(line)->dataMainKey(plot.graph(line)->dataCount() - 1);
            return places;
        };
        QTRY_COMPARE(ends(), (QList<double>{30, 20}));
        QTRY_VERIFY(plot.axisRect()->width() > plot.width() * 3 / 4);
        QStringList columns;
        for (int column = 0; column < table.columnCount(); ++column)
            columns << table.headerData(column, Qt::Horizontal).toString();
        QCOMPARE(columns.join(u'|'), "Run|Step|Best PSNR|Best SSIM|Samples/s|Time|Steps|Batch size");
        QCOMPARE(table.index(0, 7).data().toString(), "5");

        choose(desk, "abscissa", "Samples");
        QCOMPARE(ends(), (QList<double>{150, 40}));
        QCOMPARE(plot.readOut(100).size(), 1);
        choose(desk, "abscissa", "Time");
        const double seconds = desk.run().history().seconds.summarise(0, 30).sum;
        QCOMPARE(ends().at(0), seconds);
        choose(desk, "quantity", "Validation PSNR");
        QCOMPARE(plot.graph(0)->dataCount(), 3);

        auto& page = *desk.window().findChild<gui::ComparePage*>();
        const QSize shown = plot.size();
        page.exportPlot(desk.path("plot.png"));
        QCOMPARE(QImage(desk.path("plot.png")).size(), 2 * shown);
        page.exportPlot(desk.path("plot.PDF"));
        QVERIFY(test::readFile(desk.path("plot.PDF")).startsWith("%PDF"));
        page.exportPlot(desk.path("no/such/plot.png"));
        STOKER_CONTAINS(desk.text("exportNotice"), "Cannot write");
        page.exportData(desk.path("data.csv"));
        QTRY_VERIFY(QFileInfo::exists(desk.path("data.csv")));
        const QList<QByteArray> lines = test::readFile(desk.path("data.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 6);
        QCOMPARE(lines[0].trimmed(), "run,step,samples,seconds,psnr");
        QVERIFY2(lines[3].contains("'=x-5") && lines[3].contains(",30,150,"), lines[3]);
        QCOMPARE(lines[3].split(',').last().toDouble(), desk.run().history().validations.back().scores.at("psnr"));

        clickRow(desk, "runList", "=x-2");
        desk.awaitRun("=x-2", RunState::Completed);
        QTRY_VERIFY(!plot.isVisible());
    }

    void samplesAddUpOverChangesOfTheBatch()
    {
        gui::History history;
        for (const auto& [step, size] : {std::pair{0, 4}, {20, 16}, {10, 8}})
            history.events.push_back({step, EventKind::StepSize, Severity::Note, Message("%1", size)});
        QCOMPARE(gui::Curve(history, 1, {}).placeOf(30, gui::Abscissa::Samples), 10 * 4 + 20 * 8);
    }

    void aRunOutlivesTheWindowAndTheNextWaitsForIt()
    {
        Desk desk;
        desk.fillForm("first", kEndless);
        desk.click("startButton");
        desk.awaitRun("first", RunState::Running);
        const auto stop = qScopeGuard([&] { test::errorOf([&] { desk.library().send("first", {Command::Stop}); }); });
        desk.fillForm("next", 5);
        desk.click("startButton");
        desk.answer("Add to queue");
        const app::Queue queue(desk.library().path());
        Desk::await("the queue", [&] { return queue.status().isRunning; });

        QVERIFY(!desk.window().close());
        desk.answer("Keep training");
        Desk::await("the window to close", [&] { return !desk.window().isVisible(); });
        const RunSummary handed = desk.library().details("first").summary;
        QCOMPARE(handed.state, RunState::Running);
        Desk::await("steps", [&] { return desk.library().details("first").summary.step > handed.step; });
        QCOMPARE(queue.job("next").state, RunState::Queued);

        desk.window().show();
        clickRow(desk, "runList", "first");
        desk.click("pauseButton");
        awaitState(desk, "first", RunState::Paused);
        desk.click("stopButton");
        awaitState(desk, "next", RunState::Completed);
        QTRY_VERIFY(!queue.status().isRunning);
    }

    void eachOfSeveralDevicesHasItsGauge()
    {
        if (!app::diagnose(QDir::tempPath()).versions.contains("mpi"))
            QSKIP("This build has no MPI.");
        Desk desk;
        desk.fillForm("both", kEndless);
        desk.type("train.device", "cpu,cpu");
        desk.click("startButton");
        const auto& gauges = desk.find<gui::DeviceGauges>("deviceGauges");
        Desk::await("two loads",
                    [&] { return gauges.bars().size() == 2 && gauges.bars()[0].share && gauges.bars()[1].share; });
        QCOMPARE(gauges.bars()[1].name, "CPU process 1");
        desk.click("stopButton");
        desk.awaitRun("both", RunState::Stopped);
        QCOMPARE(desk.run().summary().latestCheckpoint, desk.run().summary().step);
    }
};

STOKER_TEST(TestManyRuns)
#include "TestManyRuns.moc"
