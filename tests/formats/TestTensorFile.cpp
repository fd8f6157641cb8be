#include "core/Error.h"
#include "formats/MadeImages.h"
#include "formats/TensorFile.h"
#include "support/TestSupport.h"

#include <QtEndian>

using namespace stoker;
using namespace stoker::formats;

namespace {

QByteArray safetensorsOf(const QByteArray& header, const QByteArray& data = {})
{
    QByteArray length(8, '\0');
    qToLittleEndian<quint64>(header.size(), length.data());
    return length + QByteArray(header).replace('\'', '"') + data;
}

QByteArray oneTensor(const QByteArray& shape, const QByteArray& offsets, const QByteArray& type = "U8")
{
    return safetensorsOf("{'w':{'dtype':'" + type + "','shape':" + shape + ",'data_offsets':" + offsets + "}}", "abcd");
}

TensorFile mixedTensors()
{
    return {{{"note", "two\nlines, \"größe\""}},
            {{"a.flags", {ElementType::Bool, {3}, QByteArray::fromHex("010001")}},
             {"b.half", {ElementType::BFloat16, {1, 2}, QByteArray::fromHex("803f0040")}},
             {"c.scalar", {ElementType::Int64, {}, QByteArray::fromHex("0700000000000000")}},
             {"d.empty", {ElementType::Float32, {0, 5}, {}}},
             {"重み", {ElementType::Float32, {1}, QByteArray::fromHex("0000803f")}}}};
}

} // namespace

class TestTensorFile : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("weights.safetensors");

private Q_SLOTS:
    void readsBackWhatItWrote()
    {
        const TensorFile written = mixedTensors();
        writeSafetensors(m_path, written, IfExists::Replace);
        const TensorFile read = readSafetensors(m_path);
        QCOMPARE(read.metadata, written.metadata);
        QCOMPARE(readSafetensorsMetadata(m_path), written.metadata);
        QCOMPARE(read.tensors.size(), written.tensors.size());
        for (const auto& [name, tensor] : written.tensors) {
            QCOMPARE(read.tensors.at(name).type, tensor.type);
            QCOMPARE(read.tensors.at(name).shape, tensor.shape);
            QCOMPARE(read.tensors.at(name).bytes, tensor.bytes);
        }
    }

    void writesFixedAlignedBytes()
    {
        writeSafetensors(m_path, {{}, {{"a", {ElementType::UInt8, {1}, "x"}}, {"b", {ElementType::Int32, {}, "yyyy"}}}},
                         IfExists::Replace);
        QCOMPARE(test::readFile(m_path), safetensorsOf("{'a':{'data_offsets':[4,5],'dtype':'U8','shape':[1]},"
                                                       "'b':{'data_offsets':[0,4],'dtype':'I32','shape':[]}}       ",
                                                       "yyyyx"));
    }

    void headerLengthMayLookLikeAPickle()
    {
        test::writeFile(m_path, safetensorsOf(QByteArray("{'__metadata__':{'a':'b'}}").leftJustified(0x0280, ' ')));
        QCOMPARE(readSafetensorsMetadata(m_path).at("a"), "b");
    }

    void keepsAnExistingFileWhenAsked()
    {
        test::writeFile(m_path, "mine");
        QVERIFY_THROWS_EXCEPTION(StorageError, writeSafetensors(m_path, mixedTensors(), IfExists::Fail));
        QCOMPARE(test::readFile(m_path), "mine");
    }

    void neverWritesWhatItCouldNotRead()
    {
        const QString path = m_folder.filePath("unwritten.safetensors");
        for (const TensorFile& file : {TensorFile{{}, {{"w", {ElementType::Float32, {2}, "abcd"}}}},
                                       TensorFile{{}, {{"__metadata__", {ElementType::UInt8, {1}, "a"}}}},
                                       TensorFile{{{"note", QString(kMaxTensorHeaderBytes, 'n')}}}}) {
            QVERIFY(test::errorOf([&] { writeSafetensors(path, file, IfExists::Replace); }).contains(path));
            QVERIFY(!QFile::exists(path));
        }
    }

    void namesFileAndCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const QByteArray entry = "{'dtype':'U8','shape':[4],'data_offsets':[0,4]}";
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("a web page") << QByteArray("<html>Not found</html>") << "not a safetensors file";
        QTest::newRow("LFS pointer") << QByteArray("version https://") << "Git LFS";
        QTest::newRow("zip") << QByteArray::fromHex("504b0304000008080000") << "PyTorch";
        QTest::newRow("pickle") << QByteArray::fromHex("80028a0a6cfc9c46f920") << "PyTorch";
        QTest::newRow("huge header") << QByteArray(8, '\xFF') + "{}"
                                     << "header is larger";
        QTest::newRow("cut in the header") << oneTensor("[4]", "[0,4]").left(20) << "cut short";
        QTest::newRow("cut in the data") << oneTensor("[4]", "[0,4]").chopped(1) << "cut short";
        QTest::newRow("claims a terabyte") << oneTensor("[1000000000000]", "[0,1000000000000]") << "cut short";
        QTest::newRow("bytes left over") << oneTensor("[2]", "[0,2]") << "2 bytes follow";
        QTest::newRow("not JSON") << safetensorsOf("{'w':") << "not valid JSON";
        QTest::newRow("deep") << safetensorsOf("{'w':" + QByteArray(100'000, '[')) << "nested";
        QTest::newRow("repeated name") << safetensorsOf("{'w':" + entry + ",'w':" + entry + "}", "abcd") << "twice";
        QTest::newRow("overlap") << safetensorsOf("{'v':" + entry + ",'w':" + entry + "}", "abcd") << "overlaps";
        QTest::newRow("gap") << oneTensor("[2]", "[2,4]") << "gap";
        QTest::newRow("offsets reversed") << oneTensor("[4]", "[4,0]") << "data_offsets";
        QTest::newRow("one offset") << oneTensor("[4]", "[4]") << "data_offsets";
        QTest::newRow("entry is a number") << safetensorsOf("{'w':1}") << "data_offsets";
        QTest::newRow("negative length") << oneTensor("[-4]", "[0,4]") << "no valid shape";
        QTest::newRow("fractional length") << oneTensor("[4.5]", "[0,4]") << "no valid shape";
        QTest::newRow("product wraps to 4") << oneTensor("[4611686018427387905,4]", "[0,4]") << "impossible shape";
        QTest::newRow("17 dimensions") << oneTensor("[4" + QByteArray(",1").repeated(16) + "]", "[0,4]")
                                       << "dimensions";
        QTest::newRow("shape and bytes differ") << oneTensor("[3]", "[0,4]") << "needs 3";
        QTest::newRow("unknown type") << oneTensor("[4]", "[0,4]", "F8_E4M3") << "F8_E4M3";
        QTest::newRow("number in metadata") << safetensorsOf("{'__metadata__':{'a':1}}") << "metadata";
    }

    void namesFileAndCause()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        test::writeFile(m_path, file);
        const QString refusal = test::errorOf([&] { std::ignore = readSafetensors(m_path); });
        QVERIFY2(refusal.contains(m_path) && refusal.contains(cause), qPrintable(refusal));
        QCOMPARE(test::errorOf([&] { std::ignore = readSafetensorsMetadata(m_path); }), refusal);
    }

    void missingFileIsAStorageError()
    {
        QVERIFY_THROWS_EXCEPTION(StorageError, std::ignore = readSafetensors(m_folder.filePath("missing")));
    }

    void mutatedFileIsSoundOrRefused()
    {
        writeSafetensors(m_path, mixedTensors(), IfExists::Replace);
        const QByteArray original = test::readFile(m_path);
        int accepted = 0;
        for (quint32 seed = 0; seed < 3000; ++seed) {
            test::writeFile(m_path, test::mutated(original, seed));
            TensorFile file;
            if (!test::errorOf([&] { file = readSafetensors(m_path); }).isEmpty())
                continue;
            ++accepted;
            qint64 bytes = 0;
            for (const auto& [name, tensor] : file.tensors)
                bytes += tensor.bytes.size();
            QCOMPARE(bytes, 19);
        }
        QCOMPARE_GT(accepted, 0);
    }

    void readsPublishedWeights()
    {
        STOKER_REQUIRE_DATA(path, "weights/mnist.safetensors");
        const TensorFile file = readSafetensors(path);
        QCOMPARE(file.tensors.at("conv1.weight").shape, (std::vector<qint64>{8, 1, 3, 3}));
        QCOMPARE(file.tensors.at("conv1.weight").type, ElementType::Float32);
    }

    void refusesPublishedPyTorchFiles()
    {
        for (const char* name : {"weights/dncnn_25.pth", "weights/realesr-animevideov3.pth"}) {
            STOKER_REQUIRE_DATA(path, name);
            QVERIFY(test::errorOf([&] { std::ignore = readSafetensors(path); }).contains("PyTorch"));
        }
    }
};

STOKER_TEST(TestTensorFile)
#include "TestTensorFile.moc"
