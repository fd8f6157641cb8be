#include "workspace/Fixtures.h"

using namespace stoker;
using namespace stoker::workspace;
using test::errorOf;

class TestCheckpointFile : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsHeaderAndTensors()
    {
        const QTemporaryDir folder;
        Checkpoint written = test::someCheckpoint(5'000'000'000, {{"psnr", 1.0 / 3}});
        written.header.runName = "naïve \"run\"";
        written.header.settings.set("optimizer.learning_rate", 1e-4);
        written.header.settings.set("data.train", QStringList{"/a b", "/c"});
        written.header.environment.set("threads", qint64{8});
        written.header.samplePosition = 80'000'000'001;
        written.header.trainedSeconds = 0.1 + 0.2;
        writeCheckpoint(folder.filePath("c"), written);

        const Checkpoint read = readCheckpoint(folder.filePath("c"));
        QCOMPARE(read.header.runName, written.header.runName);
        QCOMPARE(read.header.step, written.header.step);
        QCOMPARE(read.header.samplePosition, written.header.samplePosition);
        QCOMPARE(read.header.saved, written.header.saved);
        QCOMPARE(read.header.thumbnailPng, "png");
        QVERIFY(read.header.trainedSeconds == written.header.trainedSeconds);
        QVERIFY(read.header.settings == written.header.settings);
        QVERIFY(read.header.environment == written.header.environment);
        QVERIFY(read.header.scores == written.header.scores);
        QCOMPARE(read.tensors.at("weight").bytes, "0123456789abcdef");
        QCOMPARE(read.tensors.at("weight").shape, (std::vector<qint64>{2, 2}));
    }

    void keepsScoresThatAreNotFinite()
    {
        const QTemporaryDir folder;
        const NamedValues scores = {{"a", test::kNan}, {"b", test::kInfinity}, {"c", -test::kInfinity}};
        writeCheckpoint(folder.filePath("c"), test::someCheckpoint(1, scores));
        const NamedValues read = readCheckpointHeader(folder.filePath("c")).scores;
        QVERIFY(std::isnan(read.at("a")));
        QCOMPARE(read.at("b"), test::kInfinity);
        QCOMPARE(read.at("c"), -test::kInfinity);
    }

    void noticesAFlippedBitInAnyByte()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("c");
        writeCheckpoint(path, test::someCheckpoint(7, {{"psnr", 30.5}}));
        const QByteArray sound = test::readFile(path);
        for (qsizetype at = 0; at < sound.size(); ++at) {
            QByteArray damaged = sound;
            damaged[at] = static_cast<char>(damaged[at] ^ 1);
            test::writeFile(path, damaged);
            QVERIFY2(errorOf([&] { std::ignore = readCheckpoint(path); }).contains(path), QByteArray::number(at));
        }
    }

    void neverReplacesAFile()
    {
        const QTemporaryDir folder;
        const QString path = test::writeFile(folder.filePath("c"), "precious");
        QVERIFY_THROWS_EXCEPTION(StorageError, writeCheckpoint(path, test::someCheckpoint(1)));
        QCOMPARE(test::readFile(path), "precious");
    }

    void refusesANewerFormatByName()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("c");
        writeCheckpoint(path, test::someCheckpoint(1));
        test::makeFormatNewer(path);
        STOKER_CONTAINS(errorOf<NewerFormatError>([&] { std::ignore = readCheckpoint(path); }),
                        path + " was written by a newer Stoker: it has format 2");
    }

    void tellsPlainWeightsApart()
    {
        const QTemporaryDir folder;
        writeCheckpoint(folder.filePath("c"), test::someCheckpoint(1));
        formats::writeSafetensors(folder.filePath("w"), {.tensors = test::someCheckpoint(1).tensors}, IfExists::Fail);
        QVERIFY(isCheckpoint(formats::readSafetensorsMetadata(folder.filePath("c"))));
        QVERIFY(!isCheckpoint(formats::readSafetensorsMetadata(folder.filePath("w"))));
        STOKER_CONTAINS(errorOf([&] { std::ignore = readCheckpoint(folder.filePath("w")); }), "only weights");
    }
};

STOKER_TEST(TestCheckpointFile)
#include "TestCheckpointFile.moc"
