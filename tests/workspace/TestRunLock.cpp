#include "workspace/Fixtures.h"
#include "workspace/QueueHold.h"

using namespace stoker;
using namespace stoker::workspace;
using test::errorOf;

class TestRunLock : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHoldLastsAsLongAsAnyOfItsHolders()
    {
        const test::Scratch scratch;
        const QString path = scratch.space.path();
        std::optional<workspace::QueueHold> first(path);
        {
            const workspace::QueueHold second(path);
            first.reset();
            QVERIFY(workspace::QueueHold::isHeld(path) && !workspace::QueueHold::isHeld(path + "2"));
        }
        QVERIFY(!workspace::QueueHold::isHeld(path) && !QFileInfo::exists(path));
    }
    void refusesASecondOwnerInTheSameProcess()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        {
            const RunLock owner(run);
            STOKER_CONTAINS(errorOf([&] { const RunLock second(run); }), "\"run\" is already training");
            run.updateRecord([](RunRecord& record) { record.steps = 1; });
            QVERIFY(RunLock::isHeld(run));
        }
        QVERIFY(!RunLock::isHeld(run));
    }

    void aKilledOwnerLeavesAnInterruptedRun()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run", test::someRecord(RunState::Running));
        test::ChildProcess owner([&] {
            const RunLock lock(run);
            HistoryWriter history(run);
            history.append(test::someSteps(1, 42), std::nullopt);
            test::ChildProcess::freeze();
        });
        QVERIFY(owner.waitUntilFrozen());
        QVERIFY_THROWS_EXCEPTION(Error, const RunLock second(run));
        QCOMPARE(scratch.space.runs().at(0).state, RunState::Running);

        owner.kill();
        QCOMPARE(run.state(), RunState::Interrupted);
        QCOMPARE(scratch.space.runs().at(0).state, RunState::Interrupted);
        QCOMPARE(scratch.space.runs().at(0).step, 42);
        const RunLock successor(run);
    }

    void aProgramThatTheOwnerStartsDoesNotInheritTheLock()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::ChildProcess owner([&] {
            const RunLock lock(run);
            ::execlp("sh", "sh", "-c", "kill -STOP $$", nullptr);
        });
        QVERIFY(owner.waitUntilFrozen());
        QVERIFY(!RunLock::isHeld(run));
    }

    void clearsWhatADeadOwnerLeft()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::saveCheckpoint(run, 1);
        test::writeFile(run.checkpointsFolder() + "/.abc.tmp", "half");
        {
            const RunLock first(run);
            run.post({Command::Stop});
        }
        const RunLock second(run);
        QCOMPARE(test::namesIn(run.checkpointsFolder()), QStringList{"1.safetensors"});
        QVERIFY(run.takeRequests().empty());
    }

    void commandsArriveOnceAndInOrder()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        const RunLock owner(run);
        const std::vector sent = {Command::Pause, Command::Save, Command::Continue, Command::Pause, Command::Stop};
        test::ChildProcess sender([&] {
            for (const Command command : sent)
                run.post({command});
        });
        QVERIFY(sender.succeeds());
        QVERIFY(std::ranges::equal(run.takeRequests(), sent, {}, &Request::command));
        QVERIFY(run.takeRequests().empty());
    }

    void aCommandNeedsAnOwner()
    {
        const test::Scratch scratch;
        STOKER_CONTAINS(errorOf([&] { scratch.addRun("run").post({Command::Stop}); }), "is not training");
    }
};

STOKER_TEST(TestRunLock)
#include "TestRunLock.moc"
