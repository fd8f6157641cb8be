#include "app/RunWatcher.h"
#include "workspace/Fixtures.h"

using namespace stoker;
using test::errorOf;

class TestLibrary : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEnvironmentChoosesTheDefaultWorkspace()
    {
        QCOMPARE(app::defaultWorkspacePath(), qEnvironmentVariable("XDG_DATA_HOME") + "/stoker");
        qputenv("STOKER_WORKSPACE", "~/runs here");
        const QString chosen = app::defaultWorkspacePath();
        qunsetenv("STOKER_WORKSPACE");
        QCOMPARE(chosen, QDir::homePath() + "/runs here");
    }

    void describesARunFromAnotherWorkspace()
    {
        const test::Scratch scratch;
        const test::Scratch elsewhere;
        workspace::RunRecord record = test::someRecord();
        record.settings.set("seed", qint64{3});
        const workspace::RunFolder run = elsewhere.addRun("run", record);
        test::saveCheckpoint(run, 10, {{"psnr", 30}});

        const app::Library library(scratch.space.path());
        QVERIFY(library.details(run.path()).settings == record.settings);
        QCOMPARE(library.details(run.path()).summary.bestScore, 30.0);
        QVERIFY(library.checkpoints(run.path()).at(0).best);
        QCOMPARE(library.freeBranchName(run.path()), "run-b2");
        QCOMPARE(test::namesIn(scratch.folder.path()), QStringList());
    }

    void pinsAndNotesOutliveTheCatalog()
    {
        const test::Scratch scratch;
        test::saveCheckpoint(scratch.addRun("run"), 10);
        const app::Library library(scratch.space.path());
        library.setPinned("run", 10, true);
        library.setNote("run", 10, QString(1000, '.'));
        std::ignore = library.runs();
        QVERIFY(QFile::remove(library.path() + "/catalog.sqlite"));
        QVERIFY(library.checkpoints("run").at(0).pinned);
        QCOMPARE(library.checkpoints("run").at(0).note, QString(1000, '.'));
        QVERIFY_THROWS_EXCEPTION(UsageError, library.setNote("run", 10, QString(1001, 'x')));
        QVERIFY_THROWS_EXCEPTION(Error, library.setPinned("run", 11, true));
    }

    void keepsPinnedCheckpointsAndTheLastIntactOne()
    {
        const test::Scratch scratch;
        const workspace::RunFolder run = scratch.addRun("run");
        for (const qint64 step : {10, 20, 30})
            test::saveCheckpoint(run, step);
        test::flipLastByte(run.checkpointPath(30));
        const app::Library library(scratch.space.path());
        library.setPinned("run", 10, true);
        STOKER_CONTAINS(errorOf([&] { library.removeCheckpoint("run", 10); }), "pinned");
        library.setPinned("run", 10, false);
        library.removeCheckpoint("run", 10);
        STOKER_CONTAINS(errorOf([&] { library.removeCheckpoint("run", 20); }), "last intact");
        library.removeCheckpoint("run", 30);
        QCOMPARE(run.checkpointSteps(), std::vector<qint64>{20});
    }

    void aRunGoesToTheTrashUnlessItTrains()
    {
        const test::Scratch scratch;
        const app::Library library(scratch.space.path());
        {
            const workspace::OwnedRun run = scratch.space.createRun("unwanted", test::someRecord(), {});
            STOKER_CONTAINS(errorOf([&] { library.removeRun("unwanted"); }), "Stop it first");
        }
        const QString dataHome = qEnvironmentVariable("XDG_DATA_HOME");
        QVERIFY(QDir(dataHome).removeRecursively()); // As for a new user.
        library.removeRun("unwanted");
        QVERIFY(library.runs().empty());
        QVERIFY(workspace::RunFolder::isRunFolder(dataHome + "/Trash/files/unwanted"));
    }

    void watchesAndCommandsALiveRun()
    {
        const test::Scratch scratch;
        const app::Library library(scratch.space.path());
        QVERIFY_THROWS_EXCEPTION(Error, const app::RunWatcher missing(library, "run"));
        const workspace::OwnedRun run = scratch.space.createRun("run", test::someRecord(RunState::Running), {});
        app::RunWatcher watcher(library, "run");
        workspace::HistoryWriter history(run.folder);
        history.append(test::someSteps(1, 4), RunStatus{.step = 4});
        history.publishPreviews(4, {{.title = "bird"}});

        const app::RunUpdate update = watcher.poll();
        QCOMPARE(update.history.steps.at(3).loss, 0.25);
        QCOMPARE(update.status.value_or(RunStatus()).step, 4);
        QCOMPARE(update.previews.value_or(app::LivePreviews()).previews.at(0).title, "bird");
        history.dropAfter(2);
        QVERIFY(watcher.poll().restart);
        library.send("run", {Command::Save});
        QCOMPARE(run.folder.takeRequests().at(0).command, Command::Save);
    }
};

STOKER_TEST(TestLibrary)
#include "TestLibrary.moc"
