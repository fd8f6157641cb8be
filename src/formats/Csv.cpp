#include "formats/Csv.h"

#include "core/Error.h"
#include "core/Files.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace stoker::formats {
namespace {

/// RFC 4180, but a quote inside a cell that does not begin with one is plain text.
class CsvSplitter {
public:
    CsvSplitter(QStringView text, QChar separator)
        : m_text(text)
        , m_separator(separator)
    {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }
    [[nodiscard]] bool leftQuoteOpen() const { return m_leftQuoteOpen; }

    /// It stops a cell beyond kMaxCsvColumns.
    CsvRow nextRow()
    {
        CsvRow row{m_line};
        do {
            row.cells << nextCell();
        } while (!atEnd() && m_text[m_at++] != u'\n' && row.cells.size() <= kMaxCsvColumns);
        ++m_line;
        while (row.cells.size() <= kMaxCsvColumns && !row.cells.isEmpty() && row.cells.last().isEmpty())
            row.cells.removeLast();
        return row;
    }

private:
    QString nextCell()
    {
        while (!atEnd() && m_text[m_at] == u' ')
            ++m_at;
        const QString quoted = !atEnd() && m_text[m_at] == u'"' ? nextQuoted() : QString();
        const qsizetype start = m_at;
        while (!atEnd() && m_text[m_at] != m_separator && m_text[m_at] != u'\n')
            ++m_at;
        return (quoted + m_text.sliced(start, m_at - start).toString()).trimmed();
    }

    QString nextQuoted()
    {
        QString cell;
        for (++m_at; !atEnd(); ++m_at) {
            if (m_text[m_at] == u'"' && (++m_at == m_text.size() || m_text[m_at] != u'"'))
                return cell;
            m_line += m_text[m_at] == u'\n' ? 1 : 0;
            cell += m_text[m_at];
        }
        m_leftQuoteOpen = true;
        return cell;
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qint64 m_line = 1;
    bool m_leftQuoteOpen = false;
};

/// The one that splits most of the first rows alike. The comma comes last, since it also stands inside cells.
QChar likeliestSeparator(QStringView text)
{
    constexpr qsizetype kCharactersTried = 200'000;
    QChar best = u',';
    qint64 mostAlike = 0;
    for (const QChar separator : QStringView(u"\t;|,")) {
        std::map<qsizetype, qint64> rowsByWidth;
        for (CsvSplitter splitter(text.left(kCharactersTried), separator); !splitter.atEnd();) {
            const qsizetype width = splitter.nextRow().cells.size();
            if (width > 1 && ++rowsByWidth[width] > mostAlike) {
                mostAlike = rowsByWidth[width];
                best = separator;
            }
        }
    }
    return best;
}

} // namespace

CsvFile readCsv(const QString& path)
{
    const QByteArray bytes = readFile(path, kMaxCsvBytes);
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw Error(Message("%1 is a spreadsheet's own file. Save it as CSV.", path));
    const TypedText typed = decodeTypedText(bytes, path);
    const QString& text = typed.text;
    CsvFile file{.isWindows1252 = typed.isWindows1252};
    if (text.contains(QChar::Null))
        throw Error(Message("%1 is not text. Save the table as CSV in UTF-8.", path));

    static const QRegularExpression hint("\\A\"?sep=(.)\"?\n", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch stated = hint.match(text.left(10));
    for (CsvSplitter splitter(text, stated.hasMatch() ? stated.captured(1).front() : likeliestSeparator(text));
         !splitter.atEnd();) {
        CsvRow row = splitter.nextRow();
        if (splitter.leftQuoteOpen())
            throw Error(Message("%1, line %2: a quote is opened and never closed.", path, row.line));
        if (row.cells.size() > kMaxCsvColumns)
            throw Error(Message("%1, line %2: a table may have at most %3 columns.", path, row.line, kMaxCsvColumns));
        if (!row.cells.isEmpty() && !(stated.hasMatch() && row.line == 1))
            file.rows.push_back(std::move(row));
    }
    return file;
}

QByteArray toCsvLine(const QStringList& cells)
{
    static const QRegularExpression formula(R"(\A(?!-\d+(\.\d+)?\z)[=+\-@\t\r])");
    static const QRegularExpression special(R"([",;\r\n])");
    QStringList written;
    for (QString cell : cells) {
        if (cell.contains(formula))
            cell.prepend(u'\'');
        written << (cell.contains(special) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell);
    }
    return written.join(u',').toUtf8() + '\n';
}

} // namespace stoker::formats
