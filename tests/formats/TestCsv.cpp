#include "formats/Csv.h"
#include "support/TestSupport.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace stoker;

class TestCsv : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QList<QStringList> cellsOf(const QByteArray& bytes) const
    {
        QList<QStringList> rows;
        for (const formats::CsvRow& row : formats::readCsv(test::writeFile(m_folder.filePath("a.csv"), bytes)).rows)
            rows << row.cells;
        return rows;
    }

private Q_SLOTS:
    void everySpellingGivesTheSameCells_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "file,label\n\"a, b.png\",Käfer\nc.png,€\n";
        const QByteArray tabs = "file\tlabel\r\na, b.png\tKäfer\r\nc.png\t€";
        QTest::newRow("clean") << clean;
        QTest::newRow("Excel's CSV UTF-8") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("German Excel") << QByteArray("file;label\r\na, b.png;K\xE4"
                                                    "fer\r\nc.png;\x80\r\n;\r\n");
        QTest::newRow("Excel's Unicode text") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString::fromUtf8(tabs)));
        QTest::newRow("old Mac") << QByteArray(clean).replace('\n', '\r');
        QTest::newRow("a stated separator") << "sep=|\n" + QByteArray(tabs).replace('\t', '|');
        QTest::newRow("typed") << QByteArray("\nfile , label,,\n\n \"a, b.png\" , \"Käfer\"\nc.png,\t€ \n\n");
    }

    void everySpellingGivesTheSameCells()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(cellsOf(bytes), (QList<QStringList>{{"file", "label"}, {"a, b.png", "Käfer"}, {"c.png", "€"}}));
    }

    void whatIsNoTableIsRefusedWithItsLine()
    {
        STOKER_REFUSES(cellsOf("a,\"two\nlines\"\nb,\"open\nc,d\n"), "a.csv, line 3: a quote");
        STOKER_REFUSES(cellsOf("PK\x03\x04"), "Save it as CSV");
        STOKER_REFUSES(cellsOf(QByteArray("a,b\0c", 5)), "is not text");
        STOKER_REFUSES(cellsOf(QByteArray("a,").repeated(3000)), "at most 2,000 columns");
    }

    void noCellBecomesAFormula()
    {
        QCOMPARE(formats::toCsvLine({"=1+1", "@a", "-1.5", "-a", "+1"}), "'=1+1,'@a,-1.5,'-a,'+1\n");
    }

    void whatIsWrittenIsReadBack()
    {
        QRandomGenerator random(1);
        const QString letters = ",\"\n é写'a";
        QList<QStringList> rows;
        QByteArray bytes;
        for (int row = 0; row < 200; ++row) {
            rows << QStringList{"<>", "<>", "<>"};
            for (QString& cell : rows.last()) {
                for (int count = random.bounded(6); count > 0; --count)
                    cell.insert(1, letters[random.bounded(letters.size())]);
            }
            bytes += formats::toCsvLine(rows.last());
        }
        QCOMPARE(cellsOf(bytes), rows);
    }
};

STOKER_TEST(TestCsv)
#include "TestCsv.moc"
