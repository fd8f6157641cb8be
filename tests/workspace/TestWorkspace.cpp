#include "workspace/Fixtures.h"

#include <QProcess>

using namespace stoker;
using namespace stoker::workspace;
using test::errorOf;

class TestWorkspace : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lookingCreatesNothing()
    {
        const test::Scratch scratch;
        QVERIFY(scratch.space.runs().empty());
        scratch.space.checkNewRun("run");
        QVERIFY(scratch.space.freeSpace().value_or(ByteCount()).bytes > 0);
        QCOMPARE(test::namesIn(scratch.folder.path()), QStringList());
    }

    void aRunAppearsWholeAndOwned()
    {
        const test::Scratch scratch;
        const QString name = "鳥 ×4: 100% <b>";
        const OwnedRun run = scratch.space.createRun(name, test::someRecord(), [&](const RunFolder& draft) {
            QCOMPARE(draft.name(), name);
            test::saveCheckpoint(draft, 0);
            QVERIFY(scratch.space.runs().empty());
        });
        QCOMPARE(test::namesIn(scratch.space.path() + "/runs"), QStringList{name});
        QCOMPARE(run.folder.checkpointSteps().size(), 1U);
        QVERIFY(RunLock::isHeld(run.folder));
    }

    void aFailedCreationLeavesNoRun()
    {
        const test::Scratch scratch;
        const auto fail = [](const RunFolder&) { throw Cancelled(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = scratch.space.createRun("run", test::someRecord(), fail));
        QCOMPARE(test::namesIn(scratch.space.path() + "/runs"), QStringList());
    }

    void ofTwoThatWantOneNameTheLaterFails()
    {
        const test::Scratch scratch;
        const auto overtake = [&](const RunFolder&) { test::saveCheckpoint(scratch.addRun("run"), 5); };
        STOKER_CONTAINS(errorOf([&] { std::ignore = scratch.space.createRun("run", test::someRecord(), overtake); }),
                        "resume");
        QCOMPARE(scratch.space.runs().at(0).latestCheckpoint, 5);
    }

    void whatADeadProcessWasMakingIsCleanedAway()
    {
        const test::Scratch scratch;
        test::ChildProcess maker([&] {
            const auto hang = [](const RunFolder&) { test::ChildProcess::freeze(); };
            std::ignore = scratch.space.createRun("run", test::someRecord(), hang);
        });
        QVERIFY(maker.waitUntilFrozen());
        const QString runs = scratch.space.path() + "/runs";
        QCOMPARE(QProcess::execute("touch", {"-d", "1 hour ago", runs + '/' + test::namesIn(runs).value(0)}), 0);
        QVERIFY(scratch.space.runs().empty());
        QCOMPARE(test::namesIn(runs).size(), 1);
        maker.kill();
        QVERIFY(scratch.space.runs().empty());
        QCOMPARE(test::namesIn(runs), QStringList());
    }

    void anUnwritableWorkspaceIsNamed()
    {
        const test::Scratch scratch;
        const Workspace underAFile(test::writeFile(scratch.folder.filePath("file"), "") + "/space");
        STOKER_CONTAINS(errorOf<StorageError>([&] { underAFile.checkNewRun("run"); }), underAFile.path());
        const test::ReadOnlyTree readOnly(scratch.folder.path());
        STOKER_CONTAINS(errorOf<StorageError>([&] { scratch.space.checkNewRun("run"); }), "Permission denied");
    }

    void refusesABadNameAndCanMendIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("mended");
        QTest::newRow("empty") << ""
                               << "needs a name"
                               << "run";
        QTest::newRow("blank") << "  "
                               << "needs a name"
                               << "run";
        QTest::newRow("path") << "../a/b"
                              << "\"/\""
                              << "a-b";
        QTest::newRow("at") << "a@2"
                            << "\"@\""
                            << "a-2";
        QTest::newRow("line break") << "a\nb"
                                    << "control"
                                    << "a-b";
        QTest::newRow("hidden") << ".a"
                                << "hide"
                                << "a";
        QTest::newRow("option") << "--json"
                                << "option"
                                << "json";
        QTest::newRow("baseline") << "bicubic"
                                  << "baseline"
                                  << "bicubic-run";
        QTest::newRow("long") << "a" + QString("🐦").repeated(50) << "201 bytes"
                              << "a" + QString("🐦").repeated(49);
    }

    void refusesABadNameAndCanMendIt()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, reason);
        QFETCH(const QString, mended);
        const test::Scratch scratch;
        STOKER_CONTAINS(errorOf<UsageError>([&] { scratch.space.checkNewRun(name); }), reason);
        QCOMPARE(scratch.space.freeName(name), mended);
        scratch.space.checkNewRun(mended);
    }

    void freeNamesCountUp()
    {
        const test::Scratch scratch;
        for (const QString& name : {QString("run"), QString("run-2"), QString("run-b2"), QString(200, 'x')})
            std::ignore = scratch.addRun(name);
        QCOMPARE(scratch.space.freeName("run"), "run-3");
        QCOMPARE(scratch.space.freeBranchName("run"), "run-b3");
        QCOMPARE(scratch.space.freeBranchName(QString(200, 'x')), QString(197, 'x') + "-b2");
    }

    void findsARunByNameFolderOrLink()
    {
        const test::Scratch scratch;
        const test::Scratch elsewhere;
        const RunFolder run = scratch.addRun("sunset");
        const RunFolder namesake = elsewhere.addRun("sunset");
        QVERIFY(QFile::link(run.path(), scratch.folder.filePath("link")));
        QCOMPARE(scratch.space.findRun("sunset").path(), run.path());
        QCOMPARE(scratch.space.findRun(run.path() + '/').path(), run.path());
        QCOMPARE(scratch.space.findRun(scratch.folder.filePath("link")).path(), run.path());
        QCOMPARE(scratch.space.findRun(namesake.path()).path(), namesake.path());
        QVERIFY(scratch.space.contains(run) && !scratch.space.contains(namesake));
        QVERIFY(!scratch.space.hasRun("..") && !scratch.space.hasRun(""));
        STOKER_CONTAINS(errorOf([&] { std::ignore = scratch.space.findRun("sunsat"); }), "mean \"sunset\"");
    }

    void findsCheckpoints()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::saveCheckpoint(run, 10, {{"psnr", 31}});
        test::saveCheckpoint(run, 20, {{"psnr", 31}});
        test::saveCheckpoint(run, 30);
        const std::map<QString, qint64> steps = {
            {"run", 30},      {"run@20", 20},           {"run@best", 10},
            {run.path(), 30}, {run.path() + "@10", 10}, {run.checkpointPath(20), 20}};
        for (const auto& [reference, step] : steps) {
            const CheckpointReference found = scratch.space.findCheckpoint(reference);
            QCOMPARE(found.path, run.checkpointPath(step));
            QVERIFY(found.run && found.run->path() == run.path());
            QVERIFY(found.passedOver.empty());
        }
        const QString loose = test::writeFile(scratch.folder.filePath("model@2.safetensors"), "");
        QCOMPARE(scratch.space.findCheckpoint(loose).path, loose);
        QVERIFY(!scratch.space.findCheckpoint(loose).run);
    }

    void saysWhatThereIsInstead_data()
    {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("reason");
        QTest::newRow("other step") << "run@15"
                                    << "It has: 10, 20.";
        QTest::newRow("no step") << "run@"
                                 << "a step or \"best\"";
        QTest::newRow("no scores") << "run@best"
                                   << "has a score yet";
        QTest::newRow("other run") << "rum@10"
                                   << "Did you mean \"run\"";
        QTest::newRow("no file") << "model.safetensors"
                                 << "no file or run's folder";
        QTest::newRow("nothing") << ""
                                 << "no run named";
    }

    void saysWhatThereIsInstead()
    {
        QFETCH(const QString, reference);
        QFETCH(const QString, reason);
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::saveCheckpoint(run, 10);
        test::saveCheckpoint(run, 20);
        STOKER_CONTAINS(errorOf([&] { std::ignore = scratch.space.findCheckpoint(reference); }), reason);
    }

    void passesOverDamageAndNamesBothFiles()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::saveCheckpoint(run, 10, {{"psnr", 30}});
        test::saveCheckpoint(run, 20, {{"psnr", 31}});
        test::flipLastByte(run.checkpointPath(20));
        for (const char* reference : {"run", "run@best"}) {
            const CheckpointReference found = scratch.space.findCheckpoint(reference);
            QCOMPARE(found.path, run.checkpointPath(10));
            STOKER_CONTAINS(found.passedOver.at(0).text(), run.checkpointPath(20));
            STOKER_CONTAINS(found.passedOver.at(0).text(), run.checkpointPath(10));
        }
        test::writeFile(run.checkpointPath(10), "");
        STOKER_CONTAINS(errorOf([&] { std::ignore = scratch.space.findCheckpoint("run"); }), "no intact");
        QCOMPARE(run.checkpointSteps().size(), 2U);
    }

    void neverPassesOverANewerFormat()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::saveCheckpoint(run, 10);
        test::saveCheckpoint(run, 20);
        test::makeFormatNewer(run.checkpointPath(20));
        STOKER_CONTAINS(errorOf([&] { std::ignore = scratch.space.findCheckpoint("run"); }), "newer Stoker");
    }
};

STOKER_TEST(TestWorkspace)
#include "TestWorkspace.moc"
