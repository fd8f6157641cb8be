#include "cli/Driver.h"
#include "support/TestSupport.h"

#include <QDir>
#include <QImage>

using namespace stoker::test;

class TestModels : public QObject {
    Q_OBJECT

    Bench m_bench;
    const QString m_held = writePhotos(m_bench.path("held"), 2, {48, 64});
    QJsonObject m_scores;

private Q_SLOTS:
    void initTestCase()
    {
        m_scores =
            m_bench.json(m_bench.training("net", 20, {"--val", m_held})).event("validation")["scores"].toObject();
    }

    void evalRepeatsTheRunsValidation()
    {
        const Outcome outcome = m_bench.json({"eval", "net@best", "--data", m_held});
        const QList<QJsonObject> samples = outcome.events("sample");
        QCOMPARE(samples.size(), 2);
        const QJsonObject summary = outcome.objects().last();
        QCOMPARE(summary["event"].toString(), "summary");
        QCOMPARE(summary["count"].toInt(), 2);
        const double psnr = summary["scores"]["psnr"].toDouble();
        QCOMPARE(psnr, (samples[0]["scores"]["psnr"].toDouble() + samples[1]["scores"]["psnr"].toDouble()) / 2);
        QCOMPARE_LT(std::abs(psnr - m_scores["psnr"].toDouble()), 1e-3);

        const QString table = m_bench.run({"eval", "net", "--data", m_held}).out;
        STOKER_CONTAINS(table, QString("Mean of 2  %1 dB").arg(psnr, 0, 'f', 2));
        STOKER_CONTAINS(table, summary["protocol"].toString());
    }

    void aClassifiersTablesAndGuessesArePrinted()
    {
        const QString pets = writeClasses(m_bench.path("pets"), {"cat", "dog"}, 25);
        m_bench.json({"train", "quick-classify", "--data", pets, "--name", "pets", "--steps", "2", "--batch", "2"});
        const QJsonValue matrix =
            m_bench.json({"eval", "pets", "--data", pets}).event("summary").value("tables")["confusion"];
        QCOMPARE(matrix["rows"][1]["name"].toString(), "dog");
        QCOMPARE(matrix["rows"][1]["values"][0].toInt() + matrix["rows"][1]["values"][1].toInt(), 25);
        const QString text = m_bench.run({"eval", "pets", "--data", pets}).out;
        STOKER_CONTAINS(text, "Confusion matrix");
        QVERIFY(text.contains("All 50") && !text.contains("0.png"));

        const QJsonObject guess =
            m_bench.json({"predict", "pets", pets + "/cat/0.png", "--out", m_bench.path("guesses")}).objects().value(0);
        QVERIFY(QStringList({"cat", "dog"}).contains(guess["class"].toString()));
        QCOMPARE_GE(guess["probability"].toDouble(), 0.5);
    }

    void exportedWeightsScoreTheSame()
    {
        const QString file = m_bench.path("net.safetensors");
        QCOMPARE(m_bench.json({"export", "net", "--out", file}).objects().value(0)["path"].toString(), file);
        const QJsonObject summary = m_bench.json({"eval", file, "--data", m_held}).event("summary");
        QCOMPARE_LT(std::abs(summary["scores"]["psnr"].toDouble() - m_scores["psnr"].toDouble()), 1e-3);
    }

    void exportRefusesAnUnknownFormat()
    {
        const Outcome outcome = m_bench.run({"export", "net", "--out", m_bench.path("net.txt")});
        QCOMPARE_NE(outcome.status, 0);
        STOKER_CONTAINS(outcome.err, ".safetensors");
        QVERIFY(!QFile::exists(m_bench.path("net.txt")));
    }

    void scaleMayNotContradictTheWeights()
    {
        const Outcome outcome = m_bench.run({"eval", "net", "--data", m_held, "--scale", "2"});
        QCOMPARE_NE(outcome.status, 0);
        STOKER_CONTAINS(outcome.err, "model.scale");
    }

    void predictEnlargesFilesAndFolders()
    {
        writePhotos(m_bench.path("[a,b]"), 2, {10, 7});
        const QString single = writeFile(m_bench.path("single.png"), readFile(m_bench.path("[a,b]/0.png")));
        const Outcome outcome = m_bench.run({"predict", "net", "[a,b]", single, "--out", "large", "--json"},
                                            [&](QProcess& process) { process.setWorkingDirectory(m_bench.path(".")); });
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.objects().size(), 3);
        for (const QJsonObject& prediction : outcome.objects()) {
            QCOMPARE(QImage(prediction["input"].toString()).size(), QSize(10, 7));
            QCOMPARE(QImage(prediction["output"].toString()).size(), QSize(40, 28));
        }
    }

    void predictGoesOnPastABadFileAndFails()
    {
        const QString bad = writeFile(m_bench.path("bad.png"), "not a picture");
        const Outcome outcome = m_bench.run(
            {"predict", "bicubic", bad, m_held + "/1.png", "--scale", "3", "--out", m_bench.path("x3"), "--json"});
        QCOMPARE(outcome.status, 1);
        STOKER_CONTAINS(outcome.err, bad);
        QCOMPARE(outcome.objects().size(), 1);
        QCOMPARE(QImage(outcome.objects().first()["output"].toString()).size(), QSize(144, 192));
    }

    void predictLeavesItsEarlierResultsAlone()
    {
        const QString folder = writePhotos(m_bench.path("again"), 1, {16, 16});
        for (int round = 0; round < 2; ++round)
            QCOMPARE(m_bench.json({"predict", "bicubic", folder, "--out", folder + "/out"}).objects().size(), 1);
    }

    void predictNeverOverwritesAnInput()
    {
        const QString input = m_held + "/0.png";
        const QString folder = m_bench.path("in place");
        writeFile(folder + "/0.png", readFile(input));
        m_bench.run({"predict", "net", folder, "--out", folder});
        QCOMPARE(readFile(folder + "/0.png"), readFile(input));
    }

    void bicubicMatchesAnIndependentImplementation_data()
    {
        QTest::addColumn<QString>("set");
        QTest::addColumn<QString>("scale");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("psnr");
        QTest::addColumn<double>("ssim");
        QTest::newRow("Set5 x4") << "Set5"
                                 << "4" << 5 << 28.4305 << 0.8113;
        QTest::newRow("Set5 x2") << "Set5"
                                 << "2" << 5 << 33.678 << 0.9304;
        QTest::newRow("Set14 x4") << "Set14"
                                  << "4" << 14 << 26.0928 << 0.7049;
    }

    void bicubicMatchesAnIndependentImplementation()
    {
        QFETCH(QString, set);
        QFETCH(QString, scale);
        QFETCH(int, count);
        QFETCH(double, psnr);
        QFETCH(double, ssim);
        STOKER_REQUIRE_DATA(folder, "sr/" + set);
        for (const QStringList& inputs : {QStringList(), QStringList{"--inputs", folder + "/LR_x" + scale}}) {
            const QJsonObject summary =
                m_bench.json(QStringList{"eval", "bicubic", "--data", folder + "/HR", "--scale", scale} + inputs)
                    .event("summary");
            QCOMPARE(summary["count"].toInt(), count);
            QCOMPARE_LT(std::abs(summary["scores"]["psnr"].toDouble() - psnr), 0.01);
            QCOMPARE_LT(std::abs(summary["scores"]["ssim"].toDouble() - ssim), 0.001);
        }
    }
};

STOKER_TEST(TestModels)
#include "TestModels.moc"
