#include "data/ListFile.h"

#include "core/Error.h"
#include "core/Files.h"

#include <QFileInfo>

#include <algorithm>

namespace stoker::data {
namespace {

QStringView unquoted(QStringView line)
{
    const bool isQuoted =
        line.size() > 1 && line.front() == line.back() && (line.front() == u'"' || line.front() == u'\'');
    return isQuoted ? line.sliced(1, line.size() - 2) : line;
}

/// How the lines of a list become paths.
struct ListReading {
    QString base;
    bool hasBackslashes = false; ///< Between folders, as Windows writes them.

    [[nodiscard]] QString pathOf(QString entry) const
    {
        return absolutePath(hasBackslashes ? entry.replace(u'\\', u'/') : entry, base);
    }
};

/// The reading under which most of a few entries exist. The current folder is not tried: a resume may start in another.
ListReading bestReading(const QString& listPath, const QStringList& entries)
{
    constexpr int kFoldersAbove = 3;
    constexpr qsizetype kEntriesTried = 20;
    QStringList bases{QFileInfo(listPath).absolutePath()};
    for (int level = 0; level < kFoldersAbove; ++level)
        bases << absolutePath("..", bases.last());

    ListReading best{bases.first()};
    qsizetype mostFound = 0;
    const qsizetype tried = std::min(entries.size(), kEntriesTried);
    for (const QString& base : bases) {
        for (const ListReading& reading : {ListReading{base, false}, ListReading{base, true}}) {
            qsizetype found = 0;
            for (qsizetype index = 0; index < tried; ++index)
                found += QFileInfo::exists(reading.pathOf(entries[index * entries.size() / tried])) ? 1 : 0;
            if (found > mostFound) {
                mostFound = found;
                best = reading;
            }
        }
    }
    return best;
}

} // namespace

bool isListFile(const QString& path)
{
    return QStringList{"flist", "lst", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QStringList readListFile(const QString& path)
{
    constexpr qsizetype kLongestPath = 4096;
    const QString text = decodeText(readFile(path, kMaxListFileBytes), path);
    QStringList entries;
    qint64 number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (line.size() > kLongestPath || line.contains(QChar::Null))
            throw Error(
                Message("%1, line %2: this is not a path. A list file has one path on each line.", path, number));
        if (const QStringView entry = unquoted(line.trimmed()); !entry.isEmpty() && !line.trimmed().startsWith(u'#'))
            entries << entry.toString();
    }
    const ListReading reading = bestReading(path, entries);
    for (QString& entry : entries)
        entry = reading.pathOf(entry);
    return entries;
}

} // namespace stoker::data
