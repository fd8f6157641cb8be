#include "formats/EventFile.h"
#include "workspace/EventMirror.h"
#include "workspace/Fixtures.h"

using namespace stoker;

/// That TensorBoard itself reads these files is an acceptance check.
class TestEventMirror : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFileFollowsTheHistoryBackAndForth()
    {
        const test::Scratch scratch;
        const workspace::RunFolder run = scratch.addRun("run");
        const QString foreign = test::writeFile(run.eventsFolder() + "/events.out.tfevents.1.host", "another's");
        workspace::HistoryWriter history(run);
        workspace::EventMirror mirror(run, run.eventsFolder());
        const auto fresh = [&] {
            return test::readFile(workspace::EventMirror(run, scratch.folder.filePath("fresh")).catchUp());
        };

        history.append(test::someSteps(1, 5), std::nullopt);
        const QByteArray first = test::readFile(mirror.catchUp());
        QCOMPARE(first.count("train/loss"), 5);
        history.append({.validations = {{5, {{"psnr", 30}}}}}, std::nullopt);
        history.append(test::someSteps(6, 9), std::nullopt);
        const QByteArray second = test::readFile(mirror.catchUp());
        QVERIFY(second.startsWith(first) && second.count("validation/psnr") == 1);
        QCOMPARE(second, fresh());

        history.dropAfter(4);
        history.append(test::someSteps(5, 5), std::nullopt);
        QCOMPARE(test::readFile(mirror.catchUp()), first);
        QCOMPARE(QDir(run.eventsFolder()).entryList(QDir::Files).size(), 2);
        QVERIFY(QFileInfo::exists(foreign));
    }

    void aRecordHasTheBytesThatTensorBoardWrites()
    {
        QCOMPARE(formats::scalarsEvent(1.5, 300, {{"a/b", 0.25}}).toHex(),
                 "1a00000000000000129bd82d09000000000000f83f10ac022a0c0a0a0a03612f62150000803ef9cde7ed");
    }
};

STOKER_TEST(TestEventMirror)
#include "TestEventMirror.moc"
