#include "workspace/Database.h"
#include "workspace/Fixtures.h"

using namespace stoker;
using namespace stoker::workspace;
using test::errorOf;

class TestCatalog : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inAHurryItListsRunsBeforeTheirScores()
    {
        const test::Scratch scratch;
        const workspace::RunFolder run = scratch.addRun("run");
        test::saveCheckpoint(run, 10, {{"psnr", 30}});
        test::saveCheckpoint(run, 20, {{"psnr", 29}});
        const RunSummary brief = scratch.space.runs(QDeadlineTimer(0)).at(0);
        QVERIFY(brief.latestCheckpoint == 20 && brief.step == 20 && !brief.bestScore);
        QCOMPARE(scratch.space.runs().at(0).bestScore, 30);
        test::saveCheckpoint(run, 30, {{"psnr", 31}});
        QCOMPARE(scratch.space.runs(QDeadlineTimer(0)).at(0).bestScore, 30);
        QCOMPARE(scratch.space.runs().at(0).bestScore, 31);
    }
    void summarisesRunsNewestFirst()
    {
        const test::Scratch scratch;
        RunRecord older = test::someRecord(RunState::Completed);
        older.created = older.created.addDays(-1);
        older.parent = RunParent{.name = "origin", .step = 0};
        const RunFolder run = scratch.addRun("a'; DROP TABLE runs", older);
        test::saveCheckpoint(run, 10, {{"psnr", 31}});
        test::saveCheckpoint(run, 20, {{"psnr", 30}});
        HistoryWriter(run).append(test::someSteps(1, 25), std::nullopt);
        std::ignore = scratch.addRun("b");
        settle();

        for (const char* source : {"folders", "catalog"}) {
            const std::vector<RunSummary> runs = scratch.space.runs();
            QVERIFY2(runs.size() == 2 && runs[0].name == "b", source);
            QVERIFY(!runs[0].latestCheckpoint && !runs[0].parent && !runs[0].bestScore);
            QCOMPARE(runs[1].path, run.path());
            QCOMPARE(runs[1].state, RunState::Completed);
            QCOMPARE(runs[1].step, 25);
            QCOMPARE(runs[1].latestCheckpoint, 20);
            QCOMPARE(runs[1].bestScore, 31.0);
            QCOMPARE(runs[1].created, older.created);
            QCOMPARE(runs[1].parent.value_or(RunParent()).name, "origin");
        }
    }

    void followsALiveRunWithoutWritingTheCatalog()
    {
        const test::Scratch scratch;
        const OwnedRun run = scratch.space.createRun("run", test::someRecord(RunState::Running), {});
        HistoryWriter history(run.folder);
        settle();
        QCOMPARE(scratch.space.runs().at(0).step, 0);
        const QByteArray before = test::readFile(catalogOf(scratch));
        history.append(test::someSteps(1, 17), std::nullopt);
        QCOMPARE(scratch.space.runs().at(0).step, 17);
        QCOMPARE(test::readFile(catalogOf(scratch)), before);

        run.folder.updateRecord([](RunRecord& record) { record.state = RunState::Paused; });
        test::saveCheckpoint(run.folder, 17);
        QCOMPARE(scratch.space.runs().at(0).state, RunState::Paused);
        QCOMPARE(scratch.space.runs().at(0).latestCheckpoint, 17);
    }

    void noteSavedAddsTheRowThatTheBrowserReads()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::saveCheckpoint(run, 10, {{"psnr", 31}});
        scratch.space.noteSaved(run, 10);
        const Database catalog(catalogOf(scratch), Database::Access::ReadWrite, {});
        QCOMPARE(catalog.text("SELECT scores FROM checkpoints WHERE step = 10"), R"({"psnr":31})");
        catalog.run("UPDATE checkpoints SET thumbnail = 'from the catalog'");
        QCOMPARE(scratch.space.checkpoints(run).at(0).thumbnailPng, "from the catalog");
    }

    void remembersDamageUntilTheFileChanges()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::saveCheckpoint(run, 10, {{"psnr", 30}});
        test::saveCheckpoint(run, 20, {{"psnr", 31}});
        test::flipLastByte(run.checkpointPath(20));
        settle();
        QCOMPARE(scratch.space.runs().at(0).latestCheckpoint, 20);

        QCOMPARE(scratch.space.verifyCheckpoints(run).at(1).integrity, Integrity::Damaged);
        const std::vector<CheckpointInfo> listed = scratch.space.checkpoints(run);
        QVERIFY(listed.at(0).best && listed[0].integrity == Integrity::Intact);
        STOKER_CONTAINS(listed.at(1).damage.text(), "20.safetensors is damaged");
        QCOMPARE(scratch.space.runs().at(0).latestCheckpoint, 10);
        QCOMPARE(scratch.space.runs().at(0).bestScore, 30.0);

        test::flipLastByte(run.checkpointPath(20));
        QCOMPARE(scratch.space.checkpoints(run).at(1).integrity, Integrity::Unchecked);
    }

    void isRebuilt_data()
    {
        QTest::addColumn<int>("keep");
        QTest::addColumn<int>("garbage");
        QTest::newRow("deleted") << 0 << 0;
        QTest::newRow("not a database") << 0 << 5000;
        QTest::newRow("cut short") << 6000 << 0;
        QTest::newRow("tables overwritten") << 4096 << 16'384;
    }

    void isRebuilt()
    {
        QFETCH(const int, keep);
        QFETCH(const int, garbage);
        const test::Scratch scratch;
        test::saveCheckpoint(scratch.addRun("run"), 10);
        std::ignore = scratch.space.runs();
        const QByteArray damaged = test::readFile(catalogOf(scratch)).left(keep) + QByteArray(garbage, 'x');
        QFile::remove(catalogOf(scratch));
        if (!damaged.isEmpty())
            test::writeFile(catalogOf(scratch), damaged);

        QCOMPARE(scratch.space.runs().at(0).latestCheckpoint, 10);
        QCOMPARE(Database(catalogOf(scratch), Database::Access::ReadOnly, {}).text("SELECT name FROM runs"), "run");
    }

    void aNewerCatalogIsLeftUntouched()
    {
        const test::Scratch scratch;
        std::ignore = scratch.addRun("one");
        std::ignore = scratch.space.runs();
        test::setDatabaseFormat(catalogOf(scratch), 2);
        const QByteArray before = test::readFile(catalogOf(scratch));
        std::ignore = scratch.addRun("two");
        QCOMPARE(scratch.space.runs().size(), 2U);
        QCOMPARE(test::readFile(catalogOf(scratch)), before);
    }

    void aReadOnlyWorkspaceIsListed()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("one");
        std::ignore = scratch.space.runs();
        test::saveCheckpoint(run, 10);
        std::ignore = scratch.addRun("two");
        const test::ReadOnlyTree readOnly(scratch.folder.path());
        QCOMPARE(scratch.space.runs().size(), 2U);
        QCOMPARE(scratch.space.verifyCheckpoints(run).at(0).integrity, Integrity::Intact);
        QCOMPARE(scratch.space.checkpoints(run).size(), 1U);
    }

    void foldersThatAreCopiedInAndOutComeAndGo()
    {
        const test::Scratch source;
        const test::Scratch scratch;
        const RunFolder original = source.addRun("run", test::someRecord(RunState::Running));
        test::saveCheckpoint(original, 10);
        test::writeFile(original.historyPath(), "torn by the copy");
        const QString copy = scratch.space.path() + "/runs/visitor";
        test::copyFolder(original.path(), copy);

        const RunSummary visitor = scratch.space.runs().at(0);
        QCOMPARE(visitor.name, "visitor");
        QCOMPARE(visitor.state, RunState::Interrupted);
        QCOMPARE(visitor.step, 10);
        QVERIFY(QDir(copy).removeRecursively());
        QVERIFY(scratch.space.runs().empty());
        QCOMPARE(Database(catalogOf(scratch), Database::Access::ReadOnly, {}).text("SELECT count(*) FROM checkpoints"),
                 "0");
    }

    void anUnreadableRunIsListedAsFailedWithTheReason()
    {
        const test::Scratch scratch;
        test::writeFile(scratch.addRun("run").recordPath(), "format = = 1");
        const RunSummary summary = scratch.space.runs().at(0);
        QCOMPARE(summary.state, RunState::Failed);
        STOKER_CONTAINS(summary.failure.text(), "run.toml, line 1");
    }

    void severalProcessesShareIt()
    {
        const test::Scratch scratch;
        const auto work = [&scratch](const QString& stem) {
            for (int count = 0; count < 8; ++count) {
                const RunFolder run = scratch.addRun(stem + QString::number(count));
                test::saveCheckpoint(run, 1);
                scratch.space.noteSaved(run, 1);
                std::ignore = scratch.space.runs();
            }
        };
        test::ChildProcess first([&] { work("a"); });
        test::ChildProcess second([&] { work("b"); });
        work("c");
        QVERIFY(first.succeeds() && second.succeeds());
        const std::vector<RunSummary> runs = scratch.space.runs();
        QCOMPARE(std::ranges::count(runs, std::optional<qint64>(1), &RunSummary::latestCheckpoint), 24);
    }

private:
    static QString catalogOf(const test::Scratch& scratch) { return scratch.space.path() + "/catalog.sqlite"; }
    /// The catalog trusts no stamp of a file that has only just changed.
    static void settle() { QTest::qSleep(100); }
};

STOKER_TEST(TestCatalog)
#include "TestCatalog.moc"
