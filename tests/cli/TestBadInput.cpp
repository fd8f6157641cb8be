#include "cli/Driver.h"
#include "support/TestSupport.h"

#include <QDir>
#include <QRegularExpression>

#include <sys/resource.h>

using namespace stoker::test;

class TestBadInput : public QObject {
    Q_OBJECT

    Bench m_bench;

private Q_SLOTS:
    void initTestCase() { m_bench.json(m_bench.training("taken", 2)); }

    void namesTheCauseAndLeavesNoRun_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QStringList>("causes");
        const auto dataRow = [](const char* name, const QString& folder, const QStringList& causes) {
            QTest::newRow(name) << QStringList{"--data", folder} << 1 << causes;
        };
        const auto usageRow = [](const char* name, const QStringList& options, const QStringList& causes) {
            QTest::newRow(name) << options << 2 << causes;
        };
        QDir().mkpath(m_bench.path("empty"));
        writeFile(m_bench.path("broken/text.png"), "not a picture");
        const QByteArray png = readFile(m_bench.photos() + "/0.png");
        for (const char* name : {"cut/a.png", "cut/b.png"})
            writeFile(m_bench.path(name), png.left(png.size() / 2));

        dataRow("missing folder", m_bench.path("nowhere"), {m_bench.path("nowhere")});
        dataRow("empty folder", m_bench.path("empty"), {m_bench.path("empty")});
        dataRow("no picture in the file", m_bench.path("broken"), {"text.png", "not a PNG"});
        dataRow("cut files", m_bench.path("cut"), {".png", "ends before"});
        dataRow("too small", writePhotos(m_bench.path("tiny"), 2, {20, 12}), {"0.png", "20", "32"});
        usageRow("unknown setting", {"--set", "optimizer.learning_rat=1"}, {"optimizer.learning_rate"});
        usageRow("out of range", {"--batch", "0"}, {"train.batch"});
        usageRow("negative", {"--steps", "-5"}, {"train.steps"});
        usageRow("not a number", {"--set", "optimizer.learning_rate=fast"}, {"optimizer.learning_rate", "fast"});
        QTest::newRow("weights of another shape")
            << QStringList{"--load-weights", "taken", "--set", "model.width=12"} << 1 << QStringList{"taken", "12"};
        QTest::newRow("no such weights") << QStringList{"--load-weights", "absent"} << 1 << QStringList{"absent"};
        QTest::newRow("no GPU") << QStringList{"--device", "cuda"} << 1 << QStringList{"GPU"};
        QTest::newRow("a taken name") << QStringList{"--name", "taken"} << 1 << QStringList{"taken", "resume"};
        const QString belowAFile = m_bench.photos() + "/0.png/workspace";
        QTest::newRow("unwritable workspace") << QStringList{"--workspace", belowAFile} << 1 << QStringList{belowAFile};
    }

    void namesTheCauseAndLeavesNoRun()
    {
        QFETCH(QStringList, options);
        QFETCH(int, status);
        QFETCH(QStringList, causes);
        const Outcome outcome = m_bench.run(m_bench.training("bad", 5, options));
        for (const QString& cause : causes)
            STOKER_CONTAINS(outcome.err, cause);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.out, "");
        QCOMPARE(m_bench.runFolders(), QStringList{"taken"});
    }

    void aBatchBeyondTheMemoryNamesOneThatFits()
    {
        const auto limitMemory = [](QProcess& process) {
            // The heaps of further threads take address space, and how many there are depends on timing.
            withEnvironment("MALLOC_ARENA_MAX", "1")(process);
            process.setChildProcessModifier([] {
                const rlimit limit{rlim_t{5} << 29, rlim_t{5} << 29};
                setrlimit(RLIMIT_AS, &limit);
            });
        };
        if (m_bench.json({"doctor"}).out.contains("\"cuda\":"))
            QSKIP("CUDA's libraries alone need more address space than this test allows");
        const auto train = [&](const QString& batch) {
            return m_bench.run(
                m_bench.training("large", 2,
                                 {"--batch", batch, "--set", "train.threads=1", "--set", "data.workers=1", "--set",
                                  "data.crop=64", "--set", "model.network=srresnet", "--set", "model.scale=2", "--set",
                                  "model.width=16"}),
                limitMemory);
        };
        const Outcome refused = train("60000");
        QCOMPARE(refused.status, 1);
        QVERIFY(!m_bench.runFolders().contains("large"));
        const QString fitting = QRegularExpression("should fit is (\\d+)").match(refused.err).captured(1);
        QVERIFY2(fitting.toInt() > 100, qPrintable(refused.err));
        const Outcome fitted = train(fitting);
        QVERIFY2(fitted.status == 0, qPrintable(fitted.err));
    }

    void unknownRunIsNamed()
    {
        for (const char* command : {"resume", "checkpoints", "pause"}) {
            const Outcome outcome = m_bench.run({command, "absent"});
            QCOMPARE(outcome.status, 1);
            STOKER_CONTAINS(outcome.err, "absent");
        }
    }

    void resumeRefusesToChangeTheNetwork()
    {
        const Outcome outcome = m_bench.run({"resume", "taken", "--steps", "9", "--set", "model.width=12"});
        QCOMPARE(outcome.status, 2);
        STOKER_CONTAINS(outcome.err, "model.width");
        QCOMPARE(m_bench.listed("taken")["steps"].toInt(), 2);
    }

    void oneBadFileAmongGoodOnesIsAWarning()
    {
        const QString folder = writePhotos(m_bench.path("mixed"), 4, {64, 64});
        const QString bad = writeFile(folder + "/bad.png", "not a picture");
        const Outcome outcome = m_bench.json(m_bench.training("mixed", 5, {"--data", folder}));
        QCOMPARE(outcome.event("warning")["file"].toString(), bad);
        STOKER_CONTAINS(outcome.event("warning")["message"].toString(), "bad.png");
        QCOMPARE(outcome.event("end")["state"].toString(), "completed");
    }
};

STOKER_TEST(TestBadInput)
#include "TestBadInput.moc"
