#include "cli/Driver.h"
#include "support/TestSupport.h"

#include <QtEndian>

#include <csignal>

using namespace stoker::test;

/// Real processes under the real mpirun, on the CPU.
class TestTeams : public QObject {
    Q_OBJECT

    static constexpr qint64 kEndless = 100'000'000;

    static QStringList mpirun(int processes)
    {
        return {"mpirun",
                "--allow-run-as-root",
                "--oversubscribe",
                "--bind-to",
                "none",
                "--mca",
                "mpi_yield_when_idle",
                "1",
                "--mca",
                "btl_vader_single_copy_mechanism",
                "none",
                "-n",
                QString::number(processes)};
    }

    static QStringList sets(const QString& settings)
    {
        QStringList arguments;
        for (const QString& setting : settings.split(u' ', Qt::SkipEmptyParts))
            arguments << "--set" << setting;
        return arguments;
    }

    /// Every float of a safetensors file.
    static std::vector<float> floatsOf(const QByteArray& file)
    {
        const QByteArray bytes = file.mid(8 + qFromLittleEndian<qint64>(file.constData()));
        std::vector<float> values(bytes.size() / sizeof(float));
        std::memcpy(values.data(), bytes.constData(), values.size() * sizeof(float));
        return values;
    }

    /// With all that has state: batch norm, an average, and stages that roll back and change the batch.
    static QStringList stateful(const Bench& bench, const QString& name, qint64 steps)
    {
        return bench.training(name, steps,
                              QStringList{"--devices", "cpu,cpu", "--save-every", "7", "--json"}
                                  + sets("model.network=srresnet optimizer.ema_decay=0.99 optimizer.clip_norm=1 "
                                         "validation.every_steps=10 schedule.kind=stages "
                                         "schedule.patience=10 schedule.min_gain=3 schedule.stage_batch_factors=0.75 "
                                         "schedule.stage_rate_factors=0.5 schedule.stage_patience=1e9"));
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!Bench().json({"doctor"}).objects().at(0)["versions"].toObject().contains("mpi")) {
            QVERIFY2(qgetenv("CI") != "true", "CI builds with MPI.");
            QSKIP("This build has no MPI.");
        }
    }

    void twoProcessesLearnWhatOneDoes_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("settings");
        QTest::newRow("an uneven batch, in parts")
            << "quick-upscale"
            << "train.batch=5 train.micro_batch=2 model.width=8 model.depth=1 data.crop=32 optimizer.clip_norm=0.1";
        QTest::newRow("a GAN with spectral norm") << "quick-inpaint"
                                                  << "train.batch=2";
        QTest::newRow("a mean over lines of unequal length") << "quick-handwriting"
                                                             << "train.batch=4 model.width=16";
    }

    void twoProcessesLearnWhatOneDoes()
    {
        QFETCH(const QString, recipe);
        QFETCH(const QString, settings);
        const Bench bench;
        const QStringList common = QStringList{"train", recipe, "--steps", "5", "--json"}
                                   + sets(settings
                                          + " train.precision=float32 train.threads=1 validation.max_samples=1 "
                                            "optimizer.kind=sgd optimizer.learning_rate=0.01");
        bench.json(common + QStringList{"--name", "one"});
        const Outcome two = Running(bench.command(common + QStringList{"--name", "two"}), {}, mpirun(2)).finish();
        QVERIFY2(two.status == 0, qPrintable(two.err));
        QCOMPARE(two.events("start").size(), 1);
        QCOMPARE(two.event("start")["processes"].toInt(), 2);
        QCOMPARE(bench.runFolders(), (QStringList{"one", "two"}));

        const QList<QJsonObject> steps = bench.json({"history", "one"}).objects();
        const QList<QJsonObject> shared = bench.json({"history", "two"}).objects();
        QCOMPARE(shared.size(), 5);
        for (qsizetype step = 0; step < steps.size(); ++step)
            QCOMPARE_LT(std::abs(shared[step]["loss"].toDouble() / steps[step]["loss"].toDouble() - 1), 1e-5);
        const std::vector<float> start = floatsOf(bench.exported("one@0"));
        const std::vector<float> alone = floatsOf(bench.exported("one"));
        const std::vector<float> together = floatsOf(bench.exported("two"));
        double learned = 0;
        double difference = 0;
        for (std::size_t index = 0; index < alone.size(); ++index) {
            learned += std::pow(alone[index] - start.at(index), 2);
            difference += std::pow(alone[index] - together.at(index), 2);
        }
        QCOMPARE_LT(std::sqrt(difference), 1e-3 * std::sqrt(learned));
    }

    void aDeathEndsAllAndTheRunResumesExactly()
    {
        const Bench bench;
        qint64 saved = 0;
        for (const int victim : {1, 0}) {
            Running running(bench.command(victim == 1 ? stateful(bench, "killed", kEndless)
                                                      : QStringList{"resume", "killed", "--json"}));
            saved =
                running
                    .waitFor("checkpoint",
                             [&](const QJsonObject& event) { return event["step"].toInteger() > saved + 12; })["step"]
                    .toInteger();
            const QList<qint64> processes = running.descendants();
            QCOMPARE(processes.size(), 2);
            ::kill(static_cast<pid_t>(processes[victim]), SIGKILL);
            const Outcome outcome = running.finish();
            QCOMPARE(outcome.status, 1);
            STOKER_CONTAINS(outcome.event("end")["error"].toString(), "was killed");
            for (const qint64 process : processes)
                QVERIFY(!QFileInfo::exists(QString("/proc/%1/exe").arg(process)));
            QCOMPARE(bench.listed("killed")["state"].toString(), "interrupted");
        }
        const qint64 steps = bench.listed("killed")["step"].toInteger() + 15;
        QVERIFY(bench.json({"resume", "killed", "--steps", QString::number(steps)}).events("warning").isEmpty());
        STOKER_CONTAINS(bench.json(stateful(bench, "unbroken", steps)).err, "Rolled back");
        QCOMPARE(bench.history("killed"), bench.history("unbroken"));
        QCOMPARE(bench.exported("killed"), bench.exported("unbroken"));

        for (const auto& [devices, processes] : {std::pair{"cpu,cpu,cpu", 3}, {"cpu", 1}}) {
            const qint64 from = bench.listed("killed")["step"].toInteger();
            const Outcome other =
                bench.json({"resume", "killed", "--devices", devices, "--steps", QString::number(from + 3)});
            QCOMPARE(other.event("start")["step"].toInteger(), from);
            QCOMPARE(other.event("start")["processes"].toInt(), processes);
            STOKER_CONTAINS(other.out, QString("and is now %1").arg(processes));
            QCOMPARE(other.event("end")["state"].toString(), "completed");
        }
    }

    void allFollowRequests()
    {
        const Bench bench;
        Running running(bench.command(bench.training("run", kEndless, {"--devices", "cpu,cpu", "--json"})));
        const QJsonObject progress = running.waitFor("progress", [](const QJsonObject& event) {
            return event["verdict"]["speed_up"].isDouble() && event["devices"][1]["cpu"].isDouble()
                   && event["devices"][1]["compute_s"].isDouble();
        });
        QCOMPARE(progress["devices"].toArray().size(), 2);
        QCOMPARE_GT(progress["verdict"]["shares"]["communication"].toDouble(), 0);

        bench.json({"pause", "run", "--release"});
        running.waitFor("progress", [](const QJsonObject& event) { return event["paused"].toBool(); });
        STOKER_CONTAINS(bench.run({"continue", "run", "--devices", "cpu"}).err, "cannot change while a run trains");
        STOKER_CONTAINS(bench.run({"continue", "run", "--batch", "1"}).err, "cannot share");
        bench.json({"continue", "run", "--batch", "6"});
        const qint64 resumed = running.waitFor("start")["step"].toInteger();
        running.waitFor("progress", [&](const QJsonObject& event) { return event["step"].toInteger() > resumed; });
        running.signal(SIGINT);
        const Outcome outcome = running.finish();
        QCOMPARE(outcome.status, 130);
        QCOMPARE(outcome.event("checkpoint")["step"], outcome.event("end")["step"]);
        QCOMPARE(bench.listed("run")["state"].toString(), "stopped");
    }

    void aSignalToAnyProcessSavesAndStops()
    {
        const Bench bench;
        bench.json(QStringList{"queue", "add"} + bench.training("run", kEndless, {"--devices", "cpu,cpu"}).mid(1));
        Running queue(bench.command({"queue", "run", "--json"}));
        QTRY_VERIFY_WITH_TIMEOUT(bench.listed("run")["step"].toInteger() > 0, 60'000);
        ::kill(static_cast<pid_t>(queue.descendants().at(1)), SIGTERM);
        const QJsonObject job = queue.finish().event("job");
        QVERIFY(job["state"] == "interrupted" && job["error"].isNull());
        QCOMPARE(bench.listed("run")["state"].toString(), "stopped");
        QCOMPARE(bench.json({"checkpoints", "run"}).objects().last()["step"], bench.listed("run")["step"]);
    }

    void refusesWhatCannotBeShared_data()
    {
        QTest::addColumn<QStringList>("more");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("too small a batch")
            << QStringList{"--devices", "cpu,cpu", "--batch", "1"} << 2 << "2 processes cannot share";
        QTest::newRow("no such GPUs") << QStringList{"--devices", "0, 1"} << 1 << "cannot be used";
        QTest::newRow("one GPU twice") << QStringList{"--devices", "cuda:0,0"} << 2 << "twice";
        QTest::newRow("two kinds") << QStringList{"--devices", "0,cpu"} << 2 << "mixes";
        QTest::newRow("no device") << QStringList{"--devices", "gpu1"} << 2 << "as in 0,1";
    }

    void refusesWhatCannotBeShared()
    {
        QFETCH(const QStringList, more);
        QFETCH(const QString, words);
        const Bench bench;
        const Outcome outcome = bench.run(bench.training("run", 5, more));
        QTEST(outcome.status, "status");
        STOKER_CONTAINS(outcome.err, words);
        QCOMPARE(bench.runFolders(), QStringList());
    }
};

STOKER_TEST(TestTeams)
#include "TestTeams.moc"
