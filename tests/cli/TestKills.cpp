#include "cli/Driver.h"

#include <QRandomGenerator>
#include <QThread>

#include <csignal>

using namespace stoker::test;

/// Kills real processes at seeded moments: 20 times, or as often as STOKER_KILLS says.
class TestKills : public QObject {
    Q_OBJECT

    static constexpr int kKillsInARun = 20;

    /// With all that has state: batch norm, an average, and stages that roll back and change the batch.
    static QStringList training(const Bench& bench, const QString& name, qint64 steps, int seed)
    {
        QStringList more{"--seed", QString::number(seed), "--json"};
        for (const char* setting :
             {"model.network=srresnet", "train.threads=1", "optimizer.ema_decay=0.99", "optimizer.clip_norm=1",
              "validation.every_steps=10", "schedule.kind=stages", "schedule.patience=30", "schedule.min_gain=3",
              "schedule.stage_batch_factors=0.5, 1", "schedule.stage_rate_factors=0.5, 0.2, 0.1",
              "schedule.stage_patience=30, 30, 1e9"})
            more << "--set" << setting;
        return bench.training(name, steps, more);
    }

private Q_SLOTS:
    void aRunEndsAsIfItHadNeverBeenKilled_data()
    {
        QTest::addColumn<int>("seed");
        const int kills = std::max(qEnvironmentVariableIntValue("STOKER_KILLS"), kKillsInARun);
        for (int seed = 1; seed <= kills / kKillsInARun; ++seed)
            QTest::addRow("kills %d to %d", (seed - 1) * kKillsInARun + 1, seed * kKillsInARun) << seed;
    }

    void aRunEndsAsIfItHadNeverBeenKilled()
    {
        QFETCH(int, seed);
        const Bench bench;
        QRandomGenerator random(seed);
        qint64 promised = 0;
        qint64 startingMs = 0;
        for (int kill = 0; kill < kKillsInARun; ++kill) {
            const QStringList resume{"resume",
                                     "killed",
                                     "--json",
                                     "--save-every",
                                     QString::number(random.bounded(1, 9)),
                                     "--set",
                                     QString("data.workers=%1").arg(random.bounded(1, 5))};
            QElapsedTimer clock;
            clock.start();
            Running running(bench.command(kill == 0 ? training(bench, "killed", 100'000'000, seed) : resume));
            if (kill > 0 && random.bounded(4) == 0) {
                QThread::msleep(std::max<qint64>(startingMs - random.bounded(60), 0)); // While the run is being opened.
            } else {
                QCOMPARE_GE(running.waitFor("start")["step"].toInteger(), promised);
                startingMs = clock.elapsed();
                QThread::usleep(random.bounded(250'000));
            }
            running.signal(SIGKILL);
            const Outcome outcome = running.finish();
            QVERIFY2(outcome.status == -1 && outcome.events("warning").isEmpty(),
                     qPrintable(outcome.out + outcome.err));
            promised = std::max(promised, outcome.event("checkpoint")["step"].toInteger());
        }
        const QJsonObject listed = bench.listed("killed");
        QCOMPARE(listed["state"].toString(), "interrupted");
        QVERIFY(promised > 0);

        const qint64 total = std::max<qint64>(listed["step"].toInteger() + 20, 300);
        bench.json({"resume", "killed", "--steps", QString::number(total)});
        STOKER_CONTAINS(bench.run(training(bench, "unbroken", total, seed)).err, "Rolled back");
        QCOMPARE(bench.history("killed"), bench.history("unbroken"));
        QCOMPARE(bench.json({"history", "killed", "--scores"}).out,
                 bench.json({"history", "unbroken", "--scores"}).out);
        QCOMPARE(bench.exported("killed"), bench.exported("unbroken"));
        QCOMPARE(bench.exported("killed@best"), bench.exported("unbroken@best"));
    }
};

STOKER_TEST(TestKills)
#include "TestKills.moc"
