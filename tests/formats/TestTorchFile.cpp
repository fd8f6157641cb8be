#include "formats/TorchFile.h"
#include "formats/Zip.h"
#include "support/TestSupport.h"

#include <QRandomGenerator>

#include <numeric>

using namespace stoker;
using namespace stoker::formats;

namespace {

QString torchFixture(const QString& name)
{
    return STOKER_SOURCE_DIR "/tests/fixtures/torch/" + name;
}

std::vector<float> floatsIn(const StoredTensor& tensor)
{
    std::vector<float> values(tensor.bytes.size() / sizeof(float));
    std::ranges::copy(tensor.bytes, reinterpret_cast<char*>(values.data()));
    return values;
}

std::vector<ZipEntry> entriesOf(const QString& path)
{
    const ZipReader archive(path);
    std::vector<ZipEntry> entries;
    for (const QString& name : archive.names())
        entries.push_back({name, archive.read(name, 1 << 20)});
    return entries;
}

/// A tensor of that shape and those strides, as tuples, over a storage of one float.
QByteArray viewOfOneFloat(const QByteArray& shape, const QByteArray& strides, const QByteArray& then = {})
{
    const QByteArray program = "ctorch._utils\n_rebuild_tensor_v2\n((Nctorch\nFloatStorage\nU\001aNNtQ\x89" + shape
                               + strides + "tR" + then + '.';
    return toZip({{"a/data.pkl", program}, {"a/data/a", "1234"}});
}

QByteArray mutated(QByteArray bytes, QRandomGenerator& random)
{
    for (int count = 1 + random.bounded(4); count > 0 && !bytes.isEmpty(); --count) {
        const qint64 at = random.bounded(bytes.size());
        const qint64 length = 1 + random.bounded(12);
        const int way = random.bounded(8);
        if (way == 0)
            bytes.remove(at, length);
        else if (way == 1)
            bytes.insert(at, bytes.mid(random.bounded(bytes.size()), length));
        else
            bytes[at] = static_cast<char>(way == 2 ? 255 : way == 3 ? random.bounded(8) : random.bounded(256));
    }
    return bytes;
}

} // namespace

class TestTorchFile : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    StoredTensors read(const QByteArray& bytes)
    {
        return readAnyTensorFile(test::writeFile(m_folder.filePath("größe 写.pth"), bytes)).tensors;
    }

private Q_SLOTS:
    void readsWhatPyTorchWrites_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"zip.pth", "legacy.pth", "protocol4.pth", "strided.pth", "shared.pth"})
            QTest::newRow(name) << name;
    }

    void readsWhatPyTorchWrites()
    {
        QFETCH(const QString, name);
        const StoredTensors tensors = read(test::readFile(torchFixture(name)));
        std::vector<float> counting(24);
        std::iota(counting.begin(), counting.end(), 0.0F);
        QCOMPARE(tensors.size(), 2U);
        QCOMPARE(tensors.at("w").shape, (std::vector<qint64>{2, 3, 2, 2}));
        QCOMPARE(floatsIn(tensors.at("w")), counting);
        QCOMPARE(floatsIn(tensors.at("b")), (std::vector{-1.5F, 2.0F}));
    }

    void passesOverWhatIsNoTensor()
    {
        const StoredTensors tensors = readAnyTensorFile(torchFixture("wrapped.pth")).tensors;
        QCOMPARE(tensors.size(), 2U);
        QCOMPARE(tensors.at("net.0.w").type, ElementType::Float16);
        QCOMPARE(tensors.at("net.0.b").bytes, QByteArray::fromHex("c0bf0040"));
    }

    void readsPublishedFiles()
    {
        STOKER_REQUIRE_DATA(folder, "weights");
        QCOMPARE(readAnyTensorFile(folder + "/dncnn_25.pth").tensors.size(), 34U);
        QCOMPARE(readAnyTensorFile(folder + "/realesr-animevideov3.pth").tensors.at("params.body.34.bias").shape.at(0),
                 48);
        STOKER_REFUSES(readAnyTensorFile(folder + "/../own-models/classifier_10_pickled.pt"), "state_dict()");
        STOKER_REFUSES(readAnyTensorFile(folder + "/../own-models/upscaler_x4_scripted.pt"), "TorchScript");
    }

    void readsItsOwnFiles()
    {
        const StoredTensors tensors{{"a.ü", {ElementType::Int16, {2, 1}, "1234"}},
                                    {"scalar", {ElementType::Float32, {}, "abcd"}}};
        const StoredTensors back = read(toTorchFile("params", tensors));
        QCOMPARE(back.at("params.a.ü").bytes, "1234");
        QCOMPARE(back.at("params.a.ü").shape, tensors.at("a.ü").shape);
        QCOMPARE(back.at("params.scalar").bytes, "abcd");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto program = [](const QByteArray& code) { return toZip({{"a/data.pkl", code}}); };
        QTest::newRow("a command") << test::readFile(torchFixture("command.pth")) << "posix.system";
        QTest::newRow("half a zip") << test::readFile(torchFixture("zip.pth")).left(700) << "cut short";
        QTest::newRow("most of a legacy file") << test::readFile(torchFixture("legacy.pth")).chopped(3) << "cut short";
        QTest::newRow("a changed value") << test::readFile(torchFixture("zip.pth")).replace("\xc0\xbf", "\xc1\xbf")
                                         << "damaged";
        QTest::newRow("another zip") << toZip({{"model.pth", "x"}}) << "unpack";
        QTest::newRow("a web page") << QByteArray("\n<!DOCTYPE html><html>") << "web page";
        QTest::newRow("no tensors") << program("}.") << "no tensors";
        QTest::newRow("deep lists") << program(QByteArray(100'000, ']') + QByteArray(99'999, 'a') + '.') << "nests";
        QTest::newRow("a list in itself") << program("]q\1h\1a.") << "nests";
        QTest::newRow("a list doubled thirty times")
            << program(']' + QByteArray("q\1h\1\x86").repeated(30) + '.') << "entries";
        QTest::newRow("one tensor under many names")
            << viewOfOneFloat("\x88\x85", "\x88\x85", QByteArray("q\1h\1\x86").repeated(18))
            << "tensors, or their names";
        QTest::newRow("a vast text") << program("X\xff\xff\xff\x7f") << "larger than";
        QTest::newRow("a view past the end") << viewOfOneFloat("K\2\x85", "\x88\x85") << "damaged";
        QTest::newRow("one float, repeated") << viewOfOneFloat("J\xff\xff\xff\x7f\x85", "\x89\x85") << "limit";
    }

    void refuses()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        STOKER_REFUSES(read(bytes), words);
    }

    /// A zip's CRC would stop most changes at the door, so its program is changed before it is packed.
    void damageGivesAnErrorOrSoundTensors()
    {
        const int rounds = qEnvironmentVariableIsSet("STOKER_FUZZ") ? qEnvironmentVariableIntValue("STOKER_FUZZ") : 600;
        const QString safetensors = m_folder.filePath("seed");
        writeSafetensors(safetensors, {{{"a", "b"}}, readAnyTensorFile(torchFixture("wrapped.pth")).tensors},
                         IfExists::Replace);
        const std::vector<QByteArray> files{test::readFile(torchFixture("shared.pth")),
                                            test::readFile(torchFixture("zip.pth")), test::readFile(safetensors)};
        const std::vector archives{entriesOf(torchFixture("wrapped.pth")), entriesOf(torchFixture("strided.pth")),
                                   entriesOf(torchFixture("protocol4.pth"))};
        QRandomGenerator random(5);
        int accepted = 0;
        for (int round = 0; round < 6 * rounds; ++round) {
            std::vector<ZipEntry> entries = archives.at(round / 2 % 3);
            entries.front().bytes = mutated(entries.front().bytes, random);
            StoredTensors tensors;
            const QString refusal = test::errorOf(
                [&] { tensors = read(round % 2 == 0 ? toZip(entries) : mutated(files.at(round / 2 % 3), random)); });
            QVERIFY2(refusal.isEmpty() || refusal.contains("größe"), qPrintable(refusal));
            accepted += refusal.isEmpty() ? 1 : 0;
            for (const auto& [name, tensor] : tensors) {
                QCOMPARE(static_cast<quint64>(tensor.bytes.size()),
                         std::accumulate(tensor.shape.begin(), tensor.shape.end(),
                                         static_cast<quint64>(elementBytes(tensor.type)), std::multiplies<quint64>()));
            }
        }
        QVERIFY(accepted > 0 && accepted < 3 * rounds);
    }
};

STOKER_TEST(TestTorchFile)
#include "TestTorchFile.moc"
