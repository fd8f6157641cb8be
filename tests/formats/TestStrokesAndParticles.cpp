#include "core/Random.h"
#include "formats/Ink.h"
#include "formats/NpyFile.h"
#include "formats/Obj.h"
#include "formats/ParticleFile.h"
#include "formats/Ply.h"
#include "support/TestSupport.h"

#include <QLoggingCategory>
#include <QStringEncoder>

using namespace stoker;

namespace {

QByteArray npyOf(const QByteArray& header, const QByteArray& data)
{
    return QByteArray("\x93NUMPY\1\0", 8) + char(header.size()) + '\0' + header + data;
}

QByteArray packedBytes(const QByteArray& bytes)
{
    return '\xc4' + (char(bytes.size()) + bytes);
}

QByteArray packedText(const QByteArray& text)
{
    return char(0xa0 + text.size()) + text;
}

/// As msgpack-numpy writes one row of doubles.
QByteArray packedRow(const std::array<double, 3>& row, QByteArray (*key)(const QByteArray&),
                     const QByteArray& kind = {})
{
    return '\x85' + key("nd") + '\xc3' + key("type") + packedText("<f8") + key("kind") + packedBytes(kind)
           + key("shape") + "\x92\x01\x03" + key("data")
           + packedBytes({reinterpret_cast<const char*>(row.data()), sizeof row});
}

QByteArray packedFrame(const QByteArray& position, QByteArray (*key)(const QByteArray&) = packedBytes)
{
    const QByteArray id = '\x83' + key("nd") + '\xc2' + key("type") + packedText("<i8") + key("data")
                          + packedBytes(QByteArray("\x32\0\0\0\0\0\0\0", 8));
    return "\x91\x86" + packedText("box") + packedRow({1, 2, 3}, key) + packedText("box_normals")
           + packedRow({0, 1, 0}, key) + packedText("frame_id") + id + packedText("scene_id") + packedText("sim_0001")
           + packedText("pos") + position + packedText("vel") + packedRow({7, 8, 9}, key);
}

QByteArray drawingOf(const QByteArray& content)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' width='210mm' height='20mm' viewBox='0 0 210 99'>" + content
           + "</svg>";
}

} // namespace

class TestStrokesAndParticles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsArraysOfAnyTypeAndOrder()
    {
        const formats::NpyArray read =
            formats::decodeNpyNumbers(npyOf("{'descr': '>i2', 'fortran_order': True, 'shape': (2L, 3L), }",
                                            QByteArray::fromHex("0001 0004 0002 0005 0003 fffa")),
                                      "a");
        QCOMPARE(read.shape, (std::vector<qint64>{2, 3}));
        QCOMPARE(read.values, (std::vector<float>{1, 2, 3, 4, 5, -6}));
        QCOMPARE(formats::decodeNpyNumbers(formats::encodeNpy(read), "a").values, read.values);
        QCOMPARE(formats::decodeNpyText(formats::encodeNpy(QString("née")), "a"), "née");
        QCOMPARE(formats::decodeNpyText(
                     npyOf("{'descr': '<U2', 'shape': ()}", QByteArray::fromHex("e9000000 00000000")), "a"),
                 "é");
    }

    void refusesPicklesAndArraysThatAreCutShort()
    {
        STOKER_REFUSES(formats::decodeNpyNumbers(npyOf("{'descr': '|O', 'shape': (1,)}", "cos\n"), "a.npy"),
                       "a.npy holds Python objects");
        for (const char* shape : {"3,", "99999999999999999999,", "2000000000, 2000000000, 2000000000"})
            STOKER_REFUSES(formats::decodeNpyNumbers(
                               npyOf("{'descr': '<f4', 'shape': (" + QByteArray(shape) + ")}", "12345678"), "a"),
                           "cut short");
        STOKER_REFUSES(formats::decodeNpyNumbers("<html>and so on", "a"), "not a NumPy array");
    }

    void drawingsGiveTheSameStrokes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = drawingOf("<path stroke='red' d='M10,20 L14,22 18,20 M30,20 V26'/>");
        QTest::newRow("plain") << plain;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(plain)));
        QTest::newRow("a blank line first") << "\r\n<?xml version='1.0'?>\r\n" + plain;
        QTest::newRow("relative, in a moved layer")
            << drawingOf("<g transform='translate(10 20) scale(2)' style='fill:none;stroke:#000;font-family:Sans'>"
                         "<path d='m0 0 2 1 2-1'/><path d='m10 0v3'/></g>");
        QTest::newRow("polylines with a class") << drawingOf(
            "<defs><style>.a{fill:none;stroke:#000;}</style></defs><polyline class='a' points='10 20 14 22 18 20'/>"
            "<line class='a' x1='30' y1='20' x2='30' y2='26'/>");
        QTest::newRow("with a frame, words, a picture and a hidden layer") << drawingOf(
            "<rect width='9' height='9' stroke='red'/><text stroke='red'>a</text><image href='a.png'/>"
            "<path d='M0,0 H210 V99 Z' fill='white'/><g style='display:none'><path stroke='red' d='M0,0 H5'/></g>"
            "<path stroke='red' d='M10,20 L14,22 18,20 M30,20 V26'/>");
        QTest::newRow("a piece for each pressure") << drawingOf(
            "<g stroke='red'><path d='M10,20 L14,22'/><path d='M14,22 L18,20'/><path d='M30,20 V26'/></g>");
        QTest::newRow("Stoker's own") << formats::encodeSvg({{{10, 20}, {14, 22}, {18, 20}}, {{30, 20}, {30, 26}}},
                                                            {50, 40}, 2, "<&>");
    }

    void drawingsGiveTheSameStrokes()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(formats::decodeSvg(bytes, "a.svg").ink,
                 (formats::Ink{{{10, 20}, {14, 22}, {18, 20}}, {{30, 20}, {30, 26}}}));
    }

    void followsCurves()
    {
        const formats::InkFile file = formats::decodeSvg(
            drawingOf("<title>a &amp; b</title><path stroke='red' d='M0,0 C0,8 8,8 8,0 l1,0'/>"), "a");
        QVERIFY(file.hasCurves);
        QCOMPARE(file.title, "a & b");
        QVERIFY(file.ink.at(0).contains(QPointF(4, 6)));
        QCOMPARE(file.ink.at(0).mid(file.ink[0].size() - 2), (QList<QPointF>{{8, 0}, {9, 0}}));
    }

    void saysWhyADrawingHasNoStrokes()
    {
        STOKER_REFUSES(formats::decodeSvg(drawingOf("<path d='M0,0 H5 V5 Z'/>"), "a.svg"), "a.svg has no pen strokes");
        STOKER_REFUSES(formats::decodeSvg("<html></html>", "a.svg"), "no SVG");
        STOKER_REFUSES(formats::decodeSvg(drawingOf("\n<path").chopped(6), "a.svg"), "a.svg, line 2");
        STOKER_REFUSES(formats::decodeSvg(drawingOf(QByteArray("<g>").repeated(100'000)), "a.svg"), "nest over 64");
        STOKER_REFUSES(formats::decodeStrokeXml("<Stroke>\n<Point x='1,5' y='2'/></Stroke>", "a.xml"),
                       "line 2: A point needs numbers");
    }

    void readsMeshesAsProgramsSaveThem()
    {
        const QTemporaryDir folder;
        const auto read = [&](const QByteArray& text) {
            return formats::readObj(test::writeFile(folder.filePath("a.obj"), text));
        };
        const std::vector<formats::Triangle> square = read("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4");
        QCOMPARE(square.size(), 2U);
        QVERIFY(square
                == read("# W\xfcrfel\r\nmtllib a.mtl\r\nv 0 0 0 1 1 1\r\nv\t1e0 0 0\r\n v 1 1 0 # c\r\nv 0 1 "
                        "\\\r\n0\r\nf -4/1/1 -3//1 -2 -1/2\r\n"));
        STOKER_REFUSES(read("v 0 0 0\nv 0,5 0 0"), "a.obj, line 2: a vertex");
        STOKER_REFUSES(read("v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 4"), "line 4: a face");
        STOKER_REFUSES(read("v 0 0 0"), "has no faces");
    }

    void readsRecordingsAsNumPyPacksThem()
    {
        for (const auto key : {packedBytes, packedText}) {
            const formats::Recording read = formats::decodeRecording(packedFrame(packedRow({4, 5, 6}, key), key), "a");
            for (const formats::Recording& recording :
                 {read, formats::decodeRecording(formats::encodeRecording(read), "a")}) {
                QCOMPARE(recording.firstFrame, 50);
                QVERIFY((recording.walls.points == Points{{1, 2, 3}})
                        && (recording.walls.normals == Points{{0, 1, 0}}));
                QVERIFY((recording.frames.at(0).positions == Points{{4, 5, 6}})
                        && (recording.frames[0].velocities == Points{{7, 8, 9}}));
            }
            const QTemporaryDir folder;
            QCOMPARE(
                formats::readPlyVertices(test::writeFile(folder.filePath("a.ply"), formats::encodePly(read.frames[0])))
                    .at(0),
                cv::Point3f(4, 5, 6));
        }
    }

    void refusesBadRecordings_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray sound = formats::encodeRecording({{}, {{{{1, 2, 3}}, {{4, 5, 6}}}}});
        QTest::newRow("a page") << QByteArray("<html>") << "not a list of frames";
        QTest::newRow("a pickle") << packedFrame(packedRow({}, packedBytes, "O")) << "Python objects";
        QTest::newRow("NaN") << packedFrame(packedRow({0, qQNaN(), 0}, packedBytes))
                             << "“pos” in frame 0 has a value that is not finite";
        QTest::newRow("a plain list") << packedFrame("\x93\1\2\3") << "not a NumPy array";
        QTest::newRow("cut short") << sound.chopped(5) << "cut short";
        QTest::newRow("deep") << QByteArray(100'000, '\x91') << "nests over 16";
        QTest::newRow("a vast list") << QByteArray("\xdd\xff\xff\xff\xff") << "values";
        QTest::newRow("a vast content") << QByteArray::fromHex("28b52ffd c058 0000000000010000 010000")
                                        << "holds more than";
        QTest::newRow("a particle is lost")
            << formats::encodeRecording({{}, {{Points(2), Points(2)}, {Points(1), Points(1)}}})
            << "frame 1 has 1 positions";
    }

    void refusesBadRecordings()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        STOKER_REFUSES(formats::decodeRecording(bytes, "a.zst"), cause);
        STOKER_REFUSES(formats::decodeRecording(bytes, "a.zst"), "a.zst");
    }

    /// Any other exception, and any crash, fails it.
    void damagedFilesAreReadOrNamed()
    {
        const QByteArray plain = packedFrame(packedRow({4, 5, 6}, packedBytes));
        const auto readerOf = [](auto decode) {
            return [decode](const QByteArray& bytes) { static_cast<void>(decode(bytes, "name")); };
        };
        const auto readRecording = readerOf(formats::decodeRecording);
        const std::vector<std::pair<QByteArray, std::function<void(const QByteArray&)>>> readers{
            {'\x93' + plain.mid(1).repeated(3), readRecording},
            {formats::encodeRecording(formats::decodeRecording(plain, "a")), readRecording},
            {formats::encodeNpy({{2, 3}, {1, 2, 3, 4, 5, 6}}), readerOf(formats::decodeNpyNumbers)},
            {formats::encodeNpy(QString("some words")), readerOf(formats::decodeNpyText)},
            {"<S><Stroke><Point x='1' y='2'/><Point x='3' y='4'/></Stroke></S>", readerOf(formats::decodeStrokeXml)},
            {"<svg><g transform='scale(2)'><path stroke='red' d='M1,2 c1,2 3,4 5,6 a2,2 0 0 1 3,3 z'/></g></svg>",
             readerOf(formats::decodeSvg)}};
        const int rounds = std::max(3000, qEnvironmentVariableIntValue("STOKER_FUZZ_ROUNDS"));
        QLoggingCategory::setFilterRules("qt.svg=false");
        for (const auto& [sound, read] : readers) {
            int refused = 0;
            for (int round = 0; round < rounds; ++round) {
                Random random(1, RandomStream::Sample, round);
                QByteArray bytes = sound;
                for (qint64 changes = 1 + random.below(3); changes > 0; --changes)
                    bytes.replace(random.below(bytes.size()), random.chance(0.8) ? 1 : random.below(9),
                                  QByteArray(1, char(random.bits())));
                const QString error = test::errorOf([&, &reader = read] { reader(bytes); });
                QVERIFY2(error.isEmpty() || error.startsWith("name"), qPrintable(error));
                refused += error.isEmpty() ? 0 : 1;
            }
            QVERIFY(refused > rounds / 4 && refused < rounds);
        }
    }
};

STOKER_TEST(TestStrokesAndParticles)
#include "TestStrokesAndParticles.moc"
