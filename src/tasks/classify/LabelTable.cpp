#include "tasks/classify/LabelTable.h"

#include "formats/Csv.h"
#include "formats/ImageFile.h"
#include "tasks/classify/ClassifySettings.h"
#include "tasks/classify/PictureSearch.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <span>

namespace stoker::classify {
namespace {

using formats::CsvRow;

/// A spreadsheet or pandas may write the label 3 as 3.0 or 3,00.
QString plainLabel(const QString& cell)
{
    static const QRegularExpression zeros(R"(\A(-?\d+)[.,]0{1,2}\z)");
    return cell.simplified().normalized(QString::NormalizationForm_C).replace(zeros, "\\1");
}

class LabelTable {
public:
    LabelTable(QString path, std::span<const CsvRow> rows, const Settings& settings, const Progress& progress)
        : m_path(std::move(path))
        , m_rows(rows)
    {
        if (rows.empty())
            throw Error(Message("%1 is empty. Give it a row for each picture, with its file and its label.", m_path));
        findPictures(settings[kImageFolder], progress);
        findHeader();
        m_labelColumn = settings[kLabelColumn].trimmed().isEmpty() ? findLabelColumn()
                                                                   : columnCalled(settings[kLabelColumn].trimmed());
    }

    void addTo(LabelledFiles& listing, const Progress& progress) const
    {
        const auto skip = [&](const Message& why, const QString& file) {
            listing.findings.push_back({.severity = Severity::Warning,
                                        .message = Message("%1 It is skipped.", why),
                                        .file = file,
                                        .problem = Problem::Unlabelled});
            ++listing.skipped;
        };
        struct Entry {
            QString label;
            qint64 line = 0;
        };
        std::map<QString, Entry> entries;
        QSet<QString> labels;
        for (const CsvRow& row : m_rows) {
            progress.report(std::ssize(entries), std::ssize(m_rows));
            const QString name = row.cells.value(m_fileColumn);
            if (name.isEmpty() || row.cells == m_header)
                continue;
            const QString file = m_reading.existingPathOf(name);
            const QString label = *labels.insert(plainLabel(row.cells.value(m_labelColumn)));
            if (label.isEmpty()) {
                if (namesPicture(row))
                    skip(Message("%1, line %2: %3 has no label.", m_path, row.line, name), file);
                continue;
            }
            Entry& entry = entries.try_emplace(file, Entry{label, row.line}).first->second;
            if (entry.label != label && !entry.label.isEmpty()) {
                skip(Message("%1, line %2: %3 is labelled “%4”, but “%5” in line %6.", m_path, row.line, name, label,
                             entry.label, entry.line),
                     file);
                entry.label.clear();
            }
        }
        std::erase_if(entries, [](const auto& entry) { return entry.second.label.isEmpty(); });

        QStringList paths;
        for (const auto& [file, entry] : entries)
            paths << file;
        std::vector<data::DataFile> files = data::nameTogether(paths);
        data::measureSizes(files, progress);
        for (std::size_t index = 0; const auto& [file, entry] : entries)
            listing.items.push_back({std::move(files[index++]), entry.label});
        listing.findings.push_back(
            {Severity::Note,
             Message("In %1, the files are in column %2, starting from %3, and the labels in column %4.", m_path,
                     headingOf(m_fileColumn), m_reading.folder, headingOf(m_labelColumn))});
    }

private:
    /// The different cells of a column in some rows from all over the table.
    [[nodiscard]] QStringList someCellsOf(qsizetype column, qsizetype most) const
    {
        const qsizetype count = std::min<qsizetype>(std::ssize(m_rows), most);
        QStringList cells;
        for (qsizetype index = 1; index <= count; ++index)
            cells << m_rows[index * std::ssize(m_rows) / count - 1].cells.value(column);
        cells.removeAll(QString());
        cells.removeDuplicates();
        return cells;
    }

    [[nodiscard]] qsizetype columnCount() const
    {
        return std::ranges::max(m_rows, {}, [](const CsvRow& row) { return row.cells.size(); }).cells.size();
    }

    [[nodiscard]] QString headingOf(qsizetype column) const
    {
        return m_header.value(column).isEmpty() ? QString::number(column + 1) : m_header[column];
    }

    [[nodiscard]] bool namesPicture(const CsvRow& row) const
    {
        const QString name = row.cells.value(m_fileColumn);
        return formats::hasImageExtension(name) || QFileInfo(m_reading.existingPathOf(name)).isFile();
    }

    void findPictures(const QString& statedFolder, const Progress& progress)
    {
        constexpr qsizetype kNamesTried = 16;
        constexpr qsizetype kColumnsWithoutExtension = 4;
        QList<qsizetype> columns;
        for (qsizetype column = 0, count = columnCount(); column < count; ++column) {
            if (std::ranges::any_of(someCellsOf(column, kNamesTried), formats::hasImageExtension))
                columns << column;
        }
        for (qsizetype column = 0, count = columns.isEmpty() ? std::min(columnCount(), kColumnsWithoutExtension) : 0;
             column < count; ++column)
            columns << column;

        const QStringList folders = statedFolder.isEmpty() ? foldersAround(m_path) : QStringList{statedFolder};
        for (const qsizetype column : columns) {
            progress.report(0, 0);
            const PictureReading reading = bestPictureReading(someCellsOf(column, kNamesTried), folders, m_path);
            // On a tie the later one wins, since row numbers come first.
            if (reading.found > 0 && reading.found >= m_reading.found + (reading.extension.isEmpty() ? 1 : 0)) {
                m_reading = reading;
                m_fileColumn = column;
            }
        }
        const QString& key = kImageFolder.spec.key;
        if (m_reading.found == 0)
            throw Error(Message("No picture that %1 names, such as “%2”, lies in or around %3. Set %4 to their folder.",
                                m_path, m_rows.back().cells.value(columns.first()), folders.first(), key),
                        key);
        if (!m_reading.rivalFolder.isEmpty())
            throw Error(Message("The names in %1 fit the pictures of both %2 and %3. Set %4 to the right folder.",
                                m_path, m_reading.folder, m_reading.rivalFolder, key),
                        key);
    }

    /// It is the widest row above the first picture. Titles may stand there too.
    void findHeader()
    {
        const auto first = std::ranges::find_if(m_rows, [this](const CsvRow& row) { return namesPicture(row); });
        for (const CsvRow& row : std::span(m_rows.begin(), first)) {
            if (row.cells.size() >= m_header.size())
                m_header = row.cells;
        }
        m_rows = {first, m_rows.end()};
    }

    [[nodiscard]] Error doubtAboutLabels(const Message& cause) const
    {
        QStringList headings;
        for (qsizetype column = 0, count = columnCount(); column < count; ++column) {
            if (column != m_fileColumn)
                headings << headingOf(column);
        }
        return Error(Message("%1 Set %2 to one of: %3.", cause, kLabelColumn.spec.key, headings.mid(0, 20).join(", ")),
                     kLabelColumn.spec.key);
    }

    [[nodiscard]] qsizetype columnCalled(const QString& name) const
    {
        for (qsizetype column = 0; column < m_header.size(); ++column) {
            if (m_header[column].compare(name, Qt::CaseInsensitive) == 0)
                return column;
        }
        if (const qsizetype number = name.toInt(); number >= 1 && number <= columnCount())
            return number - 1;
        throw doubtAboutLabels(Message("%1 has no column “%2”.", m_path, name));
    }

    [[nodiscard]] qsizetype findLabelColumn() const
    {
        constexpr qsizetype kRowsTried = 2 * kMostClasses;
        static const QRegularExpression usual(R"(\A(labels?|class(es)?|category|target)([ _]?(name|id))?\z)",
                                              QRegularExpression::CaseInsensitiveOption);
        QList<qsizetype> filled;
        QList<qsizetype> repeating;
        QList<qsizetype> named;
        for (qsizetype column = 0, count = columnCount(); column < count; ++column) {
            const qsizetype different = column == m_fileColumn ? 0 : someCellsOf(column, kRowsTried).size();
            if (different == 0)
                continue;
            filled << column;
            if (different > 1 && different < std::min<qsizetype>(std::ssize(m_rows), kRowsTried))
                repeating << column;
            if (m_header.value(column).contains(usual))
                named << column;
        }
        for (const QList<qsizetype>& candidates : {filled, named, repeating}) {
            if (candidates.size() == 1)
                return candidates.first();
        }
        if (filled.isEmpty())
            throw Error(Message("%1 names pictures, but has no labels. Put them in a second column.", m_path));
        throw doubtAboutLabels(Message("Several columns of %1 could hold the labels.", m_path));
    }

    QString m_path;
    std::span<const CsvRow> m_rows;
    QStringList m_header;
    PictureReading m_reading;
    qsizetype m_fileColumn = 0;
    qsizetype m_labelColumn = 0;
};

} // namespace

bool isLabelTable(const QString& path)
{
    constexpr qint64 kTellingBytes = 4096;
    const QFileInfo info(path);
    const QString extension = info.suffix().toLower();
    if (!info.isFile() || extension != "txt")
        return info.isFile() && QStringList{"csv", "tsv", "xlsx", "xls", "ods"}.contains(extension);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(kTellingBytes).contains('\t');
}

void readLabelTable(const QString& path, const Settings& settings, const QString& field, LabelledFiles& listing,
                    const Progress& progress)
{
    try {
        const formats::CsvFile file = formats::readCsv(path);
        if (file.isWindows1252)
            listing.findings.push_back({Severity::Note,
                                        Message("%1 is not UTF-8, and is read as Western European (Windows-1252). If "
                                                "names look wrong, save it as CSV UTF-8.",
                                                path),
                                        path});
        LabelTable(path, file.rows, settings, progress).addTo(listing, progress);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error(error.message(), error.field().isEmpty() ? field : error.field());
    }
}

} // namespace stoker::classify
