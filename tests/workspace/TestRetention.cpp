#include "workspace/DataManifest.h"
#include "workspace/Fixtures.h"
#include "workspace/Tending.h"

using namespace stoker;

class TestRetention : public QObject {
    Q_OBJECT

    static workspace::RunFolder runWithCheckpoints(const test::Scratch& scratch, const workspace::RetentionRule& rule)
    {
        workspace::RunRecord record = test::someRecord();
        record.retention = rule;
        workspace::RunFolder run = scratch.addRun("run", record);
        for (qint64 step = 0; step <= 130; step += 10)
            test::saveCheckpoint(run, step, {{"psnr", step == 20 ? 30 : 25}});
        return run;
    }

private Q_SLOTS:
    void keepsWhatHasAReasonAndSaysWhich()
    {
        const test::Scratch scratch;
        const workspace::RunFolder run = runWithCheckpoints(scratch, {.keepAll = false, .keepLatest = 2});
        workspace::setPinned(run, 30, true);
        workspace::setNote(run, 40, "sharp");
        workspace::RunRecord branch = test::someRecord();
        branch.parent = {"run", 50};
        static_cast<void>(scratch.addRun("branch", branch));
        test::flipLastByte(run.checkpointPath(60));
        test::makeFormatNewer(run.checkpointPath(70));
        static_cast<void>(scratch.space.verifyCheckpoints(run));

        scratch.space.prune(run);
        QStringList kept;
        for (const CheckpointInfo& checkpoint : scratch.space.checkpoints(run))
            kept << QString("%1 %2").arg(checkpoint.step).arg(toKey(checkpoint.keptBecause.at(0)));
        QCOMPARE(kept.join(", "), "0 milestone, 20 best, 30 pinned, 40 noted, 50 branch_point, 60 damaged, "
                                  "70 unreadable, 100 milestone, 120 recent, 130 latest");
    }

    void aLongerRunKeepsItsEarlierMilestones()
    {
        const test::Scratch scratch;
        const workspace::RunFolder run = runWithCheckpoints(scratch, {.keepAll = false});
        scratch.space.prune(run);
        run.updateRecord([](workspace::RunRecord& record) { record.steps = 1'000'000; });
        scratch.space.prune(run);
        QCOMPARE(run.checkpointSteps(), (std::vector<qint64>{0, 20, 100, 130}));
    }

    void removesNothingIfAllAreToBeKept()
    {
        const test::Scratch scratch;
        const workspace::RunFolder run = runWithCheckpoints(scratch, {.keepAll = true});
        scratch.space.prune(run);
        QCOMPARE(run.checkpointSteps().size(), 14U);
    }

    void removesNothingUnlessTheNewestIsIntact()
    {
        const test::Scratch scratch;
        const workspace::RunFolder run = runWithCheckpoints(scratch, {.keepAll = false});
        test::flipLastByte(run.checkpointPath(130));
        scratch.space.prune(run);
        QCOMPARE(run.checkpointSteps().size(), 14U);
    }

    void dataIsComparedByContentAndNotByTime()
    {
        const QTemporaryDir folder;
        std::map<QString, QString> paths;
        for (const QString name : {"copied", "edited", "removed"})
            paths[name] = test::writeFile(folder.filePath(name), "same size");
        workspace::writeManifest(folder.filePath("data.json"), {workspace::noteFiles(paths, {}, {})});
        const workspace::FileNotes before = workspace::readManifest(folder.filePath("data.json")).value().training;

        test::writeFile(paths["edited"], "SAME SIZE");
        for (const QString name : {"copied", "edited"}) {
            QFile file(paths[name]);
            QVERIFY(file.open(QFile::Append)
                    && file.setFileTime(QDateTime::fromSecsSinceEpoch(1), QFile::FileModificationTime));
        }
        paths.erase("removed");
        paths["added"] = test::writeFile(folder.filePath("added"), "new");
        const workspace::FileChanges changes = workspace::compareFiles(before, workspace::noteFiles(paths, before, {}));
        QCOMPARE(changes.added + changes.removed + changes.altered, (QStringList{"added", "removed", "edited"}));
        QVERIFY(!workspace::readManifest(test::writeFile(folder.filePath("data.json"), "{\"format\": 1, \"trai")));
    }
};

STOKER_TEST(TestRetention)
#include "TestRetention.moc"
