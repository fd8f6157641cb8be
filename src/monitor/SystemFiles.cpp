#include "monitor/SystemFiles.h"

#include <QFile>
#include <QStringList>

namespace stoker::monitor {
namespace {

std::optional<qint64> toWholeNumber(const QString& text)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

QString readSystemFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

std::optional<qint64> readSystemNumber(const QString& path)
{
    return toWholeNumber(readSystemFile(path));
}

std::optional<qint64> numberAfter(const QString& text, const QString& key)
{
    for (const QString& line : text.split('\n')) {
        if (!line.contains(key))
            continue;
        if (const QString plain = line.simplified(); plain.startsWith(key + ' '))
            return toWholeNumber(plain.mid(key.size() + 1).section(' ', 0, 0));
    }
    return std::nullopt;
}

} // namespace stoker::monitor
