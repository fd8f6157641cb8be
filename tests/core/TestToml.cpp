#include "core/Random.h"
#include "core/Toml.h"
#include "support/TestSupport.h"

#include <QStringEncoder>

#include <cmath>

using namespace stoker;

class TestToml : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatEditorsSave_data()
    {
        const QString text = "[data]\nname = \"größe\"\nflip = true\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << text.toUtf8();
        QTest::newRow("byte order mark") << "\xEF\xBB\xBF" + text.toUtf8();
        QTest::newRow("CRLF") << text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        QTest::newRow("Python's True") << text.toUtf8().replace("true", "True  # yes");
        QTest::newRow("dotted keys") << QString("data.name = 'größe'\ndata.flip = true").toUtf8();
    }

    void readsWhatEditorsSave()
    {
        QFETCH(QByteArray, bytes);
        Settings expected;
        expected.set("data.name", QString("größe"));
        expected.set("data.flip", true);
        QVERIFY(parseToml(bytes, "mine.toml").values == expected);
    }

    void refusalsNameTheFileAndLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("no quotes") << QByteArray("a = 1\nb = text") << "mine.toml, line 2";
        QTest::newRow("Latin-1") << QByteArray("a = 1\nb = \"\xF6x\"\n") << "line 2: this is not UTF-8";
        QTest::newRow("a date") << QByteArray("a = 2020-01-01") << "line 1: a must be a number";
        QTest::newRow("deep keys") << QByteArray("a.").repeated(200'000) + "a = 1"
                                   << "at most 16 deep";
        QTest::newRow("deep lists") << "a = " + QByteArray("[").repeated(200'000) << "mine.toml, line 1";
        QTest::newRow("huge") << QByteArray(kMaxTomlBytes + 1, '#') << "too large";
    }

    void refusalsNameTheFileAndLine()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        STOKER_REFUSES(parseToml(bytes, "mine.toml"), words);
    }

    void anyValuesReadBackExactly()
    {
        const QString letters = "ab \"'\\#=[].\n\r\t\x01\x7Fé写";
        for (quint64 seed = 0; seed < 200; ++seed) {
            Random random(seed, RandomStream::Sample, 0);
            const auto text = [&] {
                QString result;
                for (qint64 length = random.below(12); length > 0; --length)
                    result += letters[random.below(letters.size())];
                return result;
            };
            Settings values;
            values.set("whole", static_cast<qint64>(random.bits()));
            values.set("a.number", std::pow(10.0, random.uniform(-30, 30)));
            values.set("a.round", static_cast<double>(random.below(1000)));
            values.set("a.b.text", text());
            values.set("z.list", QStringList(random.below(4), text()));
            const QByteArray written = toToml(values, {{"whole", "two\nlines"}});
            QVERIFY2(parseToml(written, "written").values == values, written.constData());
        }
    }
};

STOKER_TEST(TestToml)
#include "TestToml.moc"
