#include "cli/Driver.h"
#include "support/TestSupport.h"

#include <QDir>

#include <csignal>

using namespace stoker::test;

class TestQueue : public QObject {
    Q_OBJECT

    static QStringList adding(const Bench& bench, const QString& name, qint64 steps, const QStringList& more = {})
    {
        return QStringList{"queue", "add"}
               + bench.training(name, steps, QStringList{"--set", "train.threads=1"} + more).mid(1);
    }

    /// "a=queued b=failed".
    static QString statesIn(const QList<QJsonObject>& jobs)
    {
        QStringList states;
        for (const QJsonObject& job : jobs)
            states << job["name"].toString() + u'=' + job["state"].toString();
        return states.join(u' ');
    }

    static QString states(const Bench& bench) { return statesIn(bench.json({"queue", "list"}).objects()); }

    static bool awaitSteps(const Bench& bench, const QString& run)
    {
        const qint64 before = bench.listed(run)["step"].toInteger();
        return QTest::qWaitFor(
            [&] {
                const QJsonObject listed = bench.listed(run);
                return listed["state"] == "running" && listed["step"].toInteger() > before;
            },
            60'000);
    }

private Q_SLOTS:
    void runsJobsInTurnPastAFailure()
    {
        const Bench bench;
        const QString gone = writePhotos(bench.path("gone"), 3, {96, 80});
        bench.json(adding(bench, "bad", 5, {"--data", gone}));
        bench.json(adding(bench, "first", 20, {"--set", "validation.every_steps=5"}));
        bench.json(adding(bench, "second", 3, {"--load-weights", "first@best"}));
        bench.json(adding(bench, "orphan", 3, {"--load-weights", "bad"}));
        bench.json({"queue", "move", "second", "first"});
        QCOMPARE(bench.listed("first")["state"].toString(), "queued");
        QVERIFY(QDir().rename(gone, gone + "!"));

        const Outcome outcome = bench.run({"queue", "run", "--json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(statesIn(outcome.objects()),
                 "bad=running bad=failed first=running first=completed second=running second=completed orphan=queued");
        STOKER_CONTAINS(outcome.objects().at(1)["error"].toString(), gone);
        QCOMPARE(bench.exported("second@0"), bench.exported("first@best"));

        QVERIFY(QDir().rename(gone + "!", gone));
        bench.json({"queue", "retry", "bad"});
        bench.json({"queue", "run"});
        QCOMPARE(states(bench), "second=completed bad=completed first=completed orphan=completed");
        bench.json({"queue", "clear"});
        QCOMPARE(states(bench), "");
        QCOMPARE(bench.runFolders().size(), 4);
    }

    void anInterruptedJobEndsAsAnUnbrokenRun()
    {
        const Bench bench;
        bench.json(adding(bench, "job", 100'000'000, {"--save-every", "50"}));
        enum class Blow { Term, Stop, KillRunner, KillJob };
        for (const Blow blow : {Blow::Term, Blow::Stop, Blow::KillRunner, Blow::KillJob}) {
            Running runner(bench.command({"queue", "run", "--json"}));
            QVERIFY(awaitSteps(bench, "job"));
            if (blow == Blow::Stop) {
                STOKER_CONTAINS(bench.run({"queue", "run"}).err, "running already");
                STOKER_CONTAINS(bench.run({"queue", "remove", "job"}).err, "Stop it first");
                bench.json({"queue", "stop"});
            } else if (blow == Blow::KillJob) {
                ::kill(static_cast<pid_t>(runner.descendants().at(0)), SIGKILL);
            } else {
                runner.signal(blow == Blow::Term ? SIGTERM : SIGKILL);
            }
            QCOMPARE(runner.finish().status, (std::array{143, 0, -1, 1}.at(static_cast<std::size_t>(blow))));
            QTRY_COMPARE_WITH_TIMEOUT(states(bench), "job=interrupted", 30'000);
        }
        // One that is started while another is stopping takes over from it.
        Running stopped(bench.command({"queue", "run", "--json"}));
        QVERIFY(awaitSteps(bench, "job"));
        stopped.signal(SIGSTOP);
        bench.json({"queue", "stop"});
        Running runner(bench.command({"queue", "run", "--json"}));
        QTest::qWait(1000);
        stopped.signal(SIGCONT);
        runner.waitFor("job");
        QVERIFY(awaitSteps(bench, "job"));
        bench.json({"stop", "job"});
        QCOMPARE(statesIn(runner.finish().objects()), "job=running job=stopped");

        const qint64 steps = bench.listed("job")["step"].toInteger() + 5;
        bench.json({"queue", "resume", "job", "--steps", QString::number(steps)});
        bench.json({"queue", "run"});
        bench.json(bench.training("unbroken", steps, {"--set", "train.threads=1"}));
        QCOMPARE(bench.history("job"), bench.history("unbroken"));
        QCOMPARE(bench.exported("job"), bench.exported("unbroken"));
    }

    void eachFreeDeviceGetsOneJob()
    {
        const Bench bench;
        Running foreign(bench.command(bench.training("foreign", 100'000'000, {"--json", "--set", "train.threads=1"})));
        foreign.waitFor("start");
        bench.json({"pause", "foreign"});
        bench.json(adding(bench, "seed", 100'000'000, {"--seed", "1,2,3"}));
        Running runner(bench.command({"queue", "run", "--devices", "cpu,cpu", "--json"}));
        QTest::qWait(2000);
        QCOMPARE(states(bench), "seed-1=queued seed-2=queued seed-3=queued");
        bench.json({"stop", "foreign"});
        QVERIFY(awaitSteps(bench, "seed-1") && awaitSteps(bench, "seed-2"));
        QCOMPARE(runner.descendants().size(), 2);
        bench.json({"stop", "seed-2"});
        QVERIFY(awaitSteps(bench, "seed-3"));
        bench.json({"queue", "stop"});
        STOKER_CONTAINS(runner.finish().err, "waits for foreign");
        QCOMPARE(states(bench), "seed-1=interrupted seed-2=stopped seed-3=interrupted");
    }

    void whatAJobStartsFromIsKeptAndAwaited()
    {
        const Bench bench;
        Running source(bench.command(
            bench.training("source", 100'000'000, {"--json", "--save-every", "5", "--set", "train.threads=1"})));
        source.waitFor("checkpoint");
        bench.json({"pause", "source"});
        const QString step = QString::number(
            source.waitFor("progress", [](const QJsonObject& event) { return event["paused"].toBool(); })["step"]
                .toInteger());
        bench.json(
            {"queue", "resume", "source@" + step, "--name", "branch", "--steps", QString::number(step.toInt() + 2)});
        bench.json(adding(bench, "tuned", 2, {"--load-weights", "source"}));
        bench.json({"continue", "source"});
        source.waitFor("checkpoint",
                       [&](const QJsonObject& event) { return event["step"].toInteger() > step.toInt() + 100; });
        source.signal(SIGKILL);
        source.finish();
        QCOMPARE(statesIn(bench.run({"queue", "run", "--json"}).objects()),
                 "branch=running branch=completed tuned=queued");
    }

    void aJobKeepsWhatItWasGiven()
    {
        const Bench bench;
        const QByteArray recipe = "task = \"upscale\"\n[model]\nnetwork = \"compact\"\nwidth = 8\ndepth = "
                                  "1\n[data]\ncrop = 32\n[train]\nsteps = 3\nbatch = 2\n";
        writeFile(bench.path("mine.toml"), recipe);
        const auto inBench = [&](QProcess& process) { process.setWorkingDirectory(bench.path("")); };
        const QStringList add{"queue", "add", "mine.toml", "--data", QFileInfo(bench.photos()).fileName()};
        QCOMPARE(bench.run(add, inBench).out, "Queued mine.\n");
        QCOMPARE(bench.run(add, inBench).out, "Queued mine-2.\n");
        QVERIFY(QFile::remove(bench.path("mine.toml")));

        STOKER_CONTAINS(bench.run(bench.training("mine", 1)).err, "is in the queue");
        STOKER_CONTAINS(bench.run({"queue", "edit", "mine", "--batch", "0"}).err, "train.batch");
        STOKER_CONTAINS(bench.run({"queue", "remove", "mien"}).err, "Did you mean \"mine\"?");
        bench.json({"queue", "edit", "mine-2", "--steps", "4", "--name", "longer"});
        bench.json({"queue", "run", "--detach"});
        QTRY_COMPARE_WITH_TIMEOUT(states(bench), "mine=completed longer=completed", 60'000);
        QCOMPARE(bench.listed("mine")["step"].toInteger(), 3);
        QCOMPARE(bench.listed("longer")["step"].toInteger(), 4);
        STOKER_CONTAINS(bench.run({"queue", "edit", "mine", "--steps", "9"}).err, "is a run already");
    }

    void weightsToComeAreCheckedToo()
    {
        const Bench bench;
        bench.json(adding(bench, "base", 40));
        bench.json(adding(bench, "child", 5, {"--load-weights", "base@40"}));
        STOKER_CONTAINS(bench.run(adding(bench, "late", 5, {"--load-weights", "base@41"})).err, "ends at step 40");
        STOKER_CONTAINS(
            bench.run(adding(bench, "wide", 5, {"--load-weights", "base", "--set", "model.width=8,16"})).err,
            "will not fit");
        STOKER_CONTAINS(bench.run({"queue", "edit", "base", "--load-weights", "child"}).err, "its own weights");
        STOKER_CONTAINS(bench.run({"queue", "remove", "base"}).err, "child needs the weights");
        QVERIFY(bench.json({"queue", "edit", "child", "--from-scratch"}).objects().at(0)["waits_for"].isNull());
        bench.json({"queue", "edit", "child", "--load-weights", "base"});
        bench.json({"queue", "remove", "base", "child"});
        QCOMPARE(states(bench), "");
    }

    void refusesAtOnceWhatWouldFailLater_data()
    {
        QTest::addColumn<QStringList>("more");
        QTest::addColumn<QString>("words");
        QTest::newRow("no such data") << QStringList{"--data", "/no/such/folder"} << "/no/such/folder";
        QTest::newRow("no such weights") << QStringList{"--load-weights", "nobody@best"} << "nobody";
        QTest::newRow("a bad value late in a list") << QStringList{"--batch", "2,4,x"} << "“x”";
        QTest::newRow("a thousands separator") << QStringList{"--steps", "10,000"} << "[10,000]";
    }

    void refusesAtOnceWhatWouldFailLater()
    {
        QFETCH(const QStringList, more);
        QFETCH(const QString, words);
        const Bench bench;
        const Outcome outcome = bench.run(adding(bench, "job", 5, more));
        QVERIFY(outcome.status != 0);
        STOKER_CONTAINS(outcome.err, words);
        QCOMPARE(states(bench), "");
    }

    void aQueueThatCannotBeReadIsLeftAlone()
    {
        const Bench bench;
        for (const auto& [content, words] :
             {std::pair{"{\"format\": 1, \"jo", "is damaged"}, {"{\"format\": 2}", "newer Stoker"}}) {
            const QString file = writeFile(bench.workspace() + "/queue/queue.json", content);
            STOKER_CONTAINS(bench.run(adding(bench, "job", 5)).err, words);
            QCOMPARE(readFile(file), content);
        }
        bench.json(bench.training("run", 1));
    }
};

STOKER_TEST(TestQueue)
#include "TestQueue.moc"
