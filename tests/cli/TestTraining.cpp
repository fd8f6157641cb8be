#include "cli/Driver.h"
#include "support/TestSupport.h"

#include <QDir>

#include <fcntl.h>
#include <sys/ioctl.h>

using namespace stoker::test;

class TestTraining : public QObject {
    Q_OBJECT

    Bench m_bench;
    Outcome m_first;

private Q_SLOTS:
    void initTestCase() { m_first = m_bench.json(m_bench.training("first", 50, {"--save-every", "20"})); }

    void eventsOpenWithStartAndCloseWithEnd()
    {
        const QJsonObject start = m_first.event("start");
        QCOMPARE(start["run"].toString(), "first");
        QCOMPARE(start["step"].toInt(-1), 0);
        QCOMPARE(start["steps"].toInt(), 50);
        QCOMPARE(start["device"].toString(), "cpu");
        QCOMPARE(m_first.objects().first(), start);

        const QJsonObject end = m_first.objects().last();
        QCOMPARE(end["event"].toString(), "end");
        QCOMPARE(end["state"].toString(), "completed");
        QCOMPARE(end["step"].toInt(), 50);
        QCOMPARE_GT(end["first_step_s"].toDouble(), 0);
        QCOMPARE_GT(end["batches_per_s"].toDouble(), 0);
    }

    void validationStandsBesideTheBaseline()
    {
        const QJsonObject validation = m_first.event("validation");
        QCOMPARE(validation["step"].toInt(), 50);
        for (const char* key : {"scores", "baseline"}) {
            QCOMPARE_GT(validation[key]["psnr"].toDouble(), 15);
            QCOMPARE_GT(validation[key]["ssim"].toDouble(), 0.3);
        }
        const QJsonObject stored = m_bench.json({"history", "first", "--scores"}).objects().last();
        QCOMPARE(stored["scores"], validation["scores"]);
    }

    void savesAtEveryIntervalAndAtTheEnd()
    {
        QList<qint64> announced = integers(m_first.events("checkpoint"), "step");
        announced.removeAll(0);
        QCOMPARE(announced, (QList<qint64>{20, 40, 50}));

        const QList<QJsonObject> checkpoints = m_bench.json({"checkpoints", "first"}).objects();
        QCOMPARE(integers(checkpoints.mid(checkpoints.size() - 3), "step"), announced);
        const QJsonObject& last = checkpoints.last();
        QCOMPARE(last["path"], m_first.event("checkpoint")["path"]);
        QVERIFY(last["path"].toString().startsWith(m_bench.workspace()));
        QVERIFY(last["intact"].toBool());
        QVERIFY(last["best"].toBool());
        QCOMPARE(last["scores"], m_first.event("validation")["scores"]);
    }

    void runsListsIt()
    {
        const QJsonObject run = m_bench.listed("first");
        QCOMPARE(run["state"].toString(), "completed");
        QCOMPARE(run["step"].toInt(), 50);
        QVERIFY(run["parent"].isNull());
        STOKER_CONTAINS(m_bench.run({"runs"}).out, QRegularExpression("\nfirst +Completed +50 of 50 "));
    }

    void csvHoldsTheSameNumbersAsJsonInAnyLocale()
    {
        const QList<QJsonObject> steps = m_bench.json({"history", "first"}).objects();
        const Outcome csv = m_bench.run({"history", "first", "--timing"}, withEnvironment("LC_ALL", "de_DE.UTF-8"));
        QStringList lines = csv.out.split(u'\n', Qt::SkipEmptyParts);
        const QString term = steps.first()["terms"].toObject().keys().value(0);
        QCOMPARE(lines.takeFirst(), "step,loss,learning_rate,skipped,seconds,wait_seconds,loss_" + term);
        QCOMPARE(lines.size(), 50);
        QCOMPARE(steps.size(), 50);
        for (int index = 0; index < 50; ++index) {
            const QStringList cells = lines[index].split(u',');
            QCOMPARE(cells.size(), 7);
            QCOMPARE(cells[0].toInt(), index + 1);
            QVERIFY(cells[1].toDouble() == steps[index]["loss"].toDouble());
            QVERIFY(cells[6].toDouble() == steps[index]["terms"][term].toDouble());
        }
    }

    void olderCheckpointMakesABranchWithItsParentsHistory()
    {
        const QString parentHistory = m_bench.history("first");
        const QJsonObject start = m_bench.json({"resume", "first@20", "--name", "twig"}).event("start");
        QCOMPARE(start["run"].toString(), "twig");
        QCOMPARE(start["step"].toInt(), 20);
        const QJsonObject twig = m_bench.listed("twig");
        QCOMPARE(twig["parent"].toString(), "first");
        QCOMPARE(twig["parent_step"].toInt(), 20);
        QCOMPARE(m_bench.history("twig"), parentHistory);
        QCOMPARE(m_bench.history("first"), parentHistory);
    }

    void loadWeightsStartsAtZeroAndLeavesItsSource()
    {
        const QString source = m_first.event("checkpoint")["path"].toString();
        const QByteArray before = readFile(source);
        const Outcome tuned = m_bench.json(m_bench.training("tuned", 5, {"--load-weights", "first"}));
        QCOMPARE(tuned.event("start")["step"].toInt(-1), 0);
        const QList<QJsonObject> steps = m_bench.json({"history", "tuned"}).objects();
        QCOMPARE(integers(steps, "step"), (QList<qint64>{1, 2, 3, 4, 5}));
        // The seed is the same, and so is the first batch.
        QCOMPARE_LT(steps.first()["loss"].toDouble(),
                    m_bench.json({"history", "first"}).objects().first()["loss"].toDouble());
        QCOMPARE(readFile(source), before);
    }

    void resumeIfExistsGoesOn()
    {
        m_bench.json(m_bench.training("again", 10, {"--resume-if-exists"}));
        const Outcome second = m_bench.json(m_bench.training("again", 10, {"--resume-if-exists"}));
        QCOMPARE(second.event("end")["step"].toInt(), 10);
        QCOMPARE(m_bench.json({"history", "again"}).objects().size(), 10);
    }

    void damagedCheckpointIsListedAsSuch()
    {
        const QString path = m_bench.json(m_bench.training("hurt", 5)).event("checkpoint")["path"].toString();
        QByteArray bytes = readFile(path);
        bytes.back() = static_cast<char>(bytes.back() ^ 1);
        writeFile(path, bytes);
        const Outcome listing = m_bench.json({"checkpoints", "hurt"});
        QCOMPARE(listing.objects().last()["intact"], QJsonValue(false));
        STOKER_CONTAINS(listing.err, path);
    }

    void trainsOnPairedFolders()
    {
        // Inputs that are not reductions of the originals show whether they were used.
        const QString inputs = writePhotos(m_bench.path("small"), 6, {24, 20});
        const Outcome paired = m_bench.json(m_bench.training("paired", 50, {"--inputs", inputs}));
        QCOMPARE(paired.event("end")["state"].toString(), "completed");
        QCOMPARE_NE(paired.event("validation")["baseline"], m_first.event("validation")["baseline"]);
    }

    void saysWhenItUsesSampleData()
    {
        const Outcome outcome = m_bench.json({"train", "quick-upscale", "--steps", "2", "--set", "model.width=8"});
        QCOMPARE(outcome.event("end")["state"].toString(), "completed");
        STOKER_CONTAINS(outcome.out + outcome.err, QRegularExpression("sample (data|images|pictures)"));
    }

    void hoursAloneLeaveStepsNull()
    {
        const Outcome outcome = m_bench.json(m_bench.training("timed", 0, {"--hours", "0.0001"}));
        QVERIFY(outcome.event("start")["steps"].isNull());
        QCOMPARE(outcome.event("end")["state"].toString(), "completed");
    }

    void pipeGetsPlainLinesAndHowToResume()
    {
        const Outcome outcome = m_bench.run(m_bench.training("plain", 5));
        QCOMPARE(outcome.status, 0);
        QVERIFY(!outcome.out.contains(u'\r') && !outcome.out.contains(u'\x1b'));
        STOKER_CONTAINS(outcome.out, QRegularExpression(R"(Step 5: PSNR \d+\.\d\d dB, SSIM .*bicubic)"));
        STOKER_CONTAINS(outcome.out, QString("stoker resume plain --workspace '%1'").arg(m_bench.workspace()));
    }

    void terminalGetsOneLineThatFits()
    {
        QFile terminal;
        QVERIFY(terminal.open(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), QIODevice::ReadOnly | QIODevice::Unbuffered,
                              QFile::AutoCloseHandle));
        const winsize size{.ws_row = 24, .ws_col = 40};
        QCOMPARE(unlockpt(terminal.handle()), 0);
        QCOMPARE(ioctl(terminal.handle(), TIOCSWINSZ, &size), 0);
        Running running(m_bench.command(m_bench.training("shown", 0, {"--hours", "0.0003"})),
                        [&](QProcess& process) { process.setStandardOutputFile(ptsname(terminal.handle())); });
        QCOMPARE(running.finish().status, 0);

        QStringList statuses = QString::fromUtf8(terminal.readAll()).split("\r\x1b[K").filter(" · loss ");
        QVERIFY(!statuses.isEmpty());
        for (const QString& status : statuses)
            QVERIFY2(status.size() < size.ws_col && !status.contains(u'\n'), qPrintable(status));
    }

    void windowTrainsTheSameRun()
    {
        QStringList arguments = m_bench.training("seen", 50, {"--save-every", "20", "--quit-when-done", "--json"});
        arguments.replace(0, "--train");
        const Outcome outcome =
            m_bench.run(QStringList{"window"} + arguments, withEnvironment("QT_QPA_PLATFORM", "offscreen"));
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.event("end")["state"].toString(), "completed");
        QCOMPARE(outcome.event("validation"), m_first.event("validation"));
    }
};

STOKER_TEST(TestTraining)
#include "TestTraining.moc"
