#include "cli/Driver.h"
#include "support/TestSupport.h"

#include <unistd.h>

#include <csignal>

using namespace stoker::test;

namespace {

constexpr qint64 kEndless = 100'000'000;

bool isPastTheStart(const QJsonObject& event)
{
    return event["step"].toInteger() > 0;
}

} // namespace

class TestInterruptions : public QObject {
    Q_OBJECT

    Bench m_bench;

    [[nodiscard]] QStringList endless(const QString& name, const QStringList& more = {}) const
    {
        return m_bench.command(m_bench.training(name, kEndless, more) << "--json");
    }

private Q_SLOTS:
    void resumeEndsAsAnUnbrokenRunDoes_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("state");
        QTest::addColumn<QStringList>("changes");
        QTest::newRow("interrupt") << SIGINT << 130 << "stopped" << QStringList();
        QTest::newRow("terminate") << SIGTERM << 143 << "stopped" << QStringList{"--set", "data.workers=3"};
        QTest::newRow("kill") << SIGKILL << -1 << "interrupted" << QStringList{"--set", "data.cache=off"};
    }

    void resumeEndsAsAnUnbrokenRunDoes()
    {
        QFETCH(int, signal);
        QFETCH(int, status);
        QFETCH(QString, state);
        QFETCH(QStringList, changes);
        const QString name = QTest::currentDataTag();
        Running running(endless(name, {"--save-every", "25"}));
        running.waitFor("checkpoint", isPastTheStart);
        running.signal(signal);
        const Outcome broken = running.finish();
        QCOMPARE(broken.status, status);
        const QJsonObject listed = m_bench.listed(name);
        QCOMPARE(listed["state"].toString(), state);
        if (signal != SIGKILL) {
            QCOMPARE(broken.event("end")["state"].toString(), state);
            QCOMPARE(broken.event("end")["step"], broken.event("checkpoint")["step"]);
        }

        const qint64 total = listed["step"].toInteger() + 30;
        const Outcome resumed = m_bench.json(QStringList{"resume", name, "--steps", QString::number(total)} + changes);
        QCOMPARE(resumed.event("start")["run"].toString(), name);
        QCOMPARE_GE(resumed.event("start")["step"].toInteger(), broken.event("checkpoint")["step"].toInteger());
        m_bench.json(m_bench.training(name + "-unbroken", total));
        QCOMPARE(m_bench.history(name), m_bench.history(name + "-unbroken"));
        QCOMPARE(m_bench.exported(name), m_bench.exported(name + "-unbroken"));
    }

    void anotherProcessPausesContinuesAndStops()
    {
        Running running(endless("asked"));
        const QJsonObject progress =
            running.waitFor("progress", [](const QJsonObject& event) { return event["eta_s"].isDouble(); });
        QCOMPARE(missingKeys(progress, "step loss batches_per_s samples_per_s eta_s cpu gpu queue bottleneck"),
                 QStringList());
        QCOMPARE(progress["samples_per_s"].toDouble(), 4 * progress["batches_per_s"].toDouble());
        QVERIFY(progress["gpu"].isNull());

        m_bench.json({"pause", "asked"});
        const QJsonValue pausedAt =
            running.waitFor("progress", [](const QJsonObject& event) { return event["paused"].toBool(); })["step"];
        QCOMPARE(m_bench.listed("asked")["state"].toString(), "paused");
        QCOMPARE(running.waitFor("progress")["step"], pausedAt);

        const Outcome second = m_bench.run({"resume", "asked"});
        QCOMPARE(second.status, 1);
        STOKER_CONTAINS(second.err, "asked");

        m_bench.json({"continue", "asked"});
        running.waitFor("progress", [&](const QJsonObject& event) { return event["step"] != pausedAt; });
        m_bench.json({"stop", "asked"});
        const Outcome outcome = running.finish();
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.event("end")["state"].toString(), "stopped");

        const Outcome late = m_bench.run({"stop", "asked"});
        QCOMPARE(late.status, 1);
        STOKER_CONTAINS(late.err, "asked");
    }

    void anotherProcessReleasesAndChangesARun()
    {
        Running running(endless("changed"));
        running.waitFor("progress");
        m_bench.json({"pause", "changed", "--release"});
        const qint64 step = running
                                .waitFor("progress",
                                         [](const QJsonObject& event) {
                                             return event["paused"].toBool() && event["queue"].isNull();
                                         })["step"]
                                .toInteger();
        QCOMPARE(m_bench.listed("changed")["state"].toString(), "paused");
        QCOMPARE(m_bench.run({"resume", "changed"}).status, 1);

        const Outcome refused = m_bench.run({"continue", "changed", "--seed", "5"});
        QCOMPARE(refused.status, 2);
        STOKER_CONTAINS(refused.err, "train.seed cannot change");
        const QStringList change{"continue", "changed", "--batch", "2", "--steps", QString::number(step + 30)};
        const Outcome shown = m_bench.json(change + QStringList{"--dry-run"});
        QCOMPARE(shown.events("change").size(), 2);
        QCOMPARE(shown.event("rate")["step"].toInteger(), step + 30);
        STOKER_CONTAINS(m_bench.json(change).err, "train.batch changes from 4 to 2");
        QCOMPARE(running.finish().event("end")["step"].toInteger(), step + 30);

        m_bench.json(m_bench.training("by-resume", step));
        m_bench.json({"resume", "by-resume", "--batch", "2", "--steps", QString::number(step + 30)});
        QCOMPARE(m_bench.history("changed"), m_bench.history("by-resume"));
        QCOMPARE(m_bench.exported("changed"), m_bench.exported("by-resume"));
    }

    void hangUpSavesAndTrainsOn()
    {
        Running running(endless("hung-up"));
        running.waitFor("progress");
        running.signal(SIGHUP);
        const qint64 saved = running.waitFor("checkpoint", isPastTheStart)["step"].toInteger();
        running.waitFor("progress", [&](const QJsonObject& event) { return event["step"].toInteger() > saved; });
        running.signal(SIGINT);
        running.signal(SIGTERM);
        const Outcome outcome = running.finish();
        QVERIFY(outcome.status == 130 || outcome.status == 143);
        QCOMPARE(outcome.event("end")["state"].toString(), "stopped");
    }

    void closedOutputSavesAndTrainsOn()
    {
        const auto closeTheReader = [](QProcess& process) {
            process.setChildProcessModifier([] {
                std::array<int, 2> ends{};
                if (pipe(ends.data()) == 0) {
                    close(ends[0]);
                    dup2(ends[1], STDOUT_FILENO);
                }
                std::signal(SIGPIPE, SIG_DFL);
            });
        };
        QCOMPARE(m_bench.run(m_bench.training("unread", 200, {"--json"}), closeTheReader).status, 0);
        QCOMPARE(m_bench.listed("unread")["step"].toInt(), 200);
    }
};

STOKER_TEST(TestInterruptions)
#include "TestInterruptions.moc"
