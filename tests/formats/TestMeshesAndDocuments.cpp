#include "formats/Document.h"
#include "formats/Ply.h"
#include "support/TestSupport.h"

#include <QDataStream>
#include <QJsonArray>
#include <QJsonObject>

using namespace stoker;

class TestMeshesAndDocuments : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString& name, const QByteArray& bytes)
    {
        return test::writeFile(m_folder.filePath(name), bytes);
    }

    /// A face comes first, and the vertices have more than their places, in mixed types.
    static QByteArray header(const QByteArray& format)
    {
        return "ply\nformat " + format
               + " 1.0\ncomment by hand\nelement face 1\nproperty list uchar int vertex_indices\nelement vertex "
                 "2\nproperty uchar red\nproperty double x\nproperty double y\nproperty short z\nend_header\n";
    }

    static QByteArray binary(const QByteArray& format, QDataStream::ByteOrder order)
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(order);
        stream << quint8{3} << 0 << 1 << 1 << quint8{'\n'} << 1.5 << -2.0 << qint16{3} << quint8{0} << 40.0 << 0.25
               << qint16{-600};
        return header(format) + bytes;
    }

private Q_SLOTS:
    void everyFormOfAMeshGivesTheSameVertices()
    {
        const QByteArray text = header("ascii") + "3 0 1 1\n10 1.5 -2 3\n0 4e1 0.25 -600\n";
        for (const QByteArray& bytes :
             {text, QByteArray(text).replace("\n", "\r\n"), QByteArray(text).replace("\n", "\r"),
              "\xEF\xBB\xBF" + text.trimmed(), QByteArray(text).replace("1.5", "1,5"),
              binary("binary_little_endian", QDataStream::LittleEndian),
              binary("binary_big_endian", QDataStream::BigEndian)})
            QVERIFY(formats::readPlyVertices(saved("a.ply", bytes))
                    == (std::vector<cv::Point3f>{{1.5F, -2, 3}, {40, 0.25F, -600}}));
    }

    void aBadMeshIsNamed()
    {
        const QByteArray whole = binary("binary_big_endian", QDataStream::BigEndian);
        for (qsizetype length = 0; length < whole.size(); ++length)
            STOKER_REFUSES(formats::readPlyVertices(saved("cut.ply", whole.left(length))), "cut.ply");
        STOKER_REFUSES(
            formats::readPlyVertices(saved("a.ply", QByteArray(whole).replace("vertex 2", "vertex 9000000000000"))),
            "less than its header");
        STOKER_REFUSES(formats::readPlyVertices(saved("a.ply", header("ascii") + "0\n0 nan 0 0")), "not finite");
        STOKER_REFUSES(formats::readPlyVertices(saved("a.ply", "solid cube\n")), "no PLY file");
    }

    void yamlAndJsonGiveTheSameDocument()
    {
        const QJsonValue expected =
            QJsonObject{{"3", QJsonArray{QJsonObject{{"id", 1}, {"t", QJsonArray{0.5, -2e-3}}}}}};
        QCOMPARE(formats::readDocument(saved("a.json", "\xEF\xBB\xBF{\"3\": [{\"id\": 1,\r\n\"t\": [0.5, -2e-3]}]}")),
                 expected);
        QCOMPARE(formats::readDocument(saved("a.yml", "%YAML:1.0\r\n3:\r\n- id: 1\r\n  t: [.5, -2.0e-03] # mm\r\n")),
                 expected);
    }

    void aBadDocumentIsNamedWithItsLine()
    {
        STOKER_REFUSES(formats::readDocument(saved("a.json", "{\n\"a\": NaN}")), "a.json, line 2");
        STOKER_REFUSES(formats::readDocument(saved("a.yml", "a: 1\nb: [1\n")), "a.yml, line");
        QByteArray aliases = "k0: &k0 [1, 1]\n";
        for (int level = 1; level < 30; ++level)
            aliases += QString("k%1: &k%1 [*k%2, *k%2]\n").arg(level).arg(level - 1).toUtf8();
        STOKER_REFUSES(formats::readDocument(saved("a.yml", aliases)), "aliases");
    }
};

STOKER_TEST(TestMeshesAndDocuments)
#include "TestMeshesAndDocuments.moc"
