#include "cli/Driver.h"
#include "support/TestSupport.h"

using namespace stoker::test;

class TestUsage : public QObject {
    Q_OBJECT

    Bench m_bench;

private Q_SLOTS:
    void helpListsEveryCommand()
    {
        const Outcome help = m_bench.run({"--help"});
        QCOMPARE(help.status, 0);
        for (const char* command : {"recipes", "train", "resume", "pause", "continue", "stop", "runs", "checkpoints",
                                    "history", "eval", "predict", "export", "doctor", "window"})
            STOKER_CONTAINS(help.out, QString("\n  %1 ").arg(command));
    }

    void helpWorksOnEitherSideOfTheCommand()
    {
        const Outcome after = m_bench.run({"train", "--help"});
        QCOMPARE(after.status, 0);
        STOKER_CONTAINS(after.out, "--save-every STEPS");
        QCOMPARE(m_bench.run({"--help", "train"}).out, after.out);
    }

    void printsItsVersion()
    {
        const Outcome version = m_bench.run({"--version"});
        QCOMPARE(version.status, 0);
        STOKER_CONTAINS(version.out, QRegularExpression(R"(^Stoker \d+\.\d+\.\d+\n$)"));
    }

    void wrongUsageSaysWhat_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown command") << QStringList{"trian"} << "Did you mean train?";
        QTest::newRow("unknown option") << QStringList{"train", "srresnet", "--step", "5"} << "Did you mean --steps?";
        QTest::newRow("no operand") << QStringList{"resume"} << "CHECKPOINT";
        QTest::newRow("no --out") << QStringList{"export", "a"} << "--out";
        QTest::newRow("unquoted path") << QStringList{"train", "srresnet", "--data", "my", "photos"} << "quotes";
        QTest::newRow("empty value") << QStringList{"train", "srresnet", "--data", ""} << "--data needs a value";
        QTest::newRow("option for a value") << QStringList{"train", "srresnet", "--name", "--json"} << "--name needs";
        QTest::newRow("--set without a value") << QStringList{"train", "srresnet", "--set", "a"} << "KEY=VALUE";
        QTest::newRow("weights on resume") << QStringList{"resume", "a", "--load-weights", "b"} << "--load-weights";
        QTest::newRow("nothing to resume by") << QStringList{"train", "srresnet", "--resume-if-exists"} << "--name";
        QTest::newRow("run options for no run") << QStringList{"window", "--steps", "5"} << "--train";
    }

    void wrongUsageSaysWhat()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = m_bench.run(arguments);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        STOKER_CONTAINS(outcome.err, cause);
    }

    void controlCharactersAreEscaped()
    {
        const Outcome outcome = m_bench.run({"history", "a\x1b[2J\u009b\rb"});
        QCOMPARE_NE(outcome.status, 0);
        STOKER_CONTAINS(outcome.err, R"(a\u001b[2J\u009b\u000db)");
    }

    void withoutADisplayPointsToTheCommands()
    {
        for (const Running::Setup& setup : {Running::Setup(), withEnvironment("QT_QPA_PLATFORM", "xcb")}) {
            const Outcome outcome = m_bench.run({}, setup);
            QCOMPARE(outcome.status, 1);
            STOKER_CONTAINS(outcome.err, "stoker --help");
        }
    }

    void listsTheRecipes()
    {
        QStringList names;
        for (const QJsonObject& recipe : m_bench.run({"--json", "recipes"}).objects()) {
            names << recipe["name"].toString();
            QVERIFY(!recipe["task"].toString().isEmpty());
        }
        QVERIFY(names.contains("srresnet") && names.contains("quick-upscale"));
    }

    void printedRecipeReadsBackTheSame()
    {
        const Outcome printed = m_bench.run({"recipes", "srresnet"}, withEnvironment("LC_ALL", "de_DE.UTF-8"));
        const QString file = writeFile(m_bench.path("mine.toml"), printed.out.toUtf8());
        const QJsonObject settings = m_bench.json({"recipes", file}).objects().value(0)["settings"].toObject();
        QCOMPARE(settings["optimizer.learning_rate"].toDouble(), 1e-4);
        QCOMPARE(settings, m_bench.json({"recipes", "srresnet"}).objects().value(0)["settings"].toObject());
    }

    void doctorSaysWhyThereIsNoGpu()
    {
        const QJsonObject report = m_bench.json({"doctor"}).objects().value(0);
        QCOMPARE(report["device"].toString(), "cpu");
        QVERIFY(!report["why_no_gpu"].toString().isEmpty());
        QCOMPARE(report["versions"]["qt"].toString(), qVersion());
        QCOMPARE(missingKeys(report, "gpus processor cores memory_bytes precision kernels"), QStringList());
        STOKER_CONTAINS(m_bench.run({"doctor"}).out, report["why_no_gpu"].toString());
    }

    void workspaceOptionBeatsTheEnvironment()
    {
        const Running::Setup setup = withEnvironment("STOKER_WORKSPACE", m_bench.path("other"));
        STOKER_CONTAINS(Running({"runs"}, setup).finish().err, m_bench.path("other"));
        const Outcome chosen = Running({"runs", "--workspace", m_bench.workspace()}, setup).finish();
        STOKER_CONTAINS(chosen.err, m_bench.workspace());
    }

    void fullOutputIsAFailure()
    {
        const Outcome outcome =
            m_bench.run({"recipes"}, [](QProcess& process) { process.setStandardOutputFile("/dev/full"); });
        QCOMPARE(outcome.status, 1);
        STOKER_CONTAINS(outcome.err, "No space left");
    }
};

STOKER_TEST(TestUsage)
#include "TestUsage.moc"
