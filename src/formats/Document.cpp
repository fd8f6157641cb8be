#include "formats/Document.h"

#include "core/Error.h"
#include "core/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

#include <map>

namespace stoker::formats {
namespace {

QJsonValue fromJsonText(const QString& text, const QString& path)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(Message("%1, line %2: this is not valid JSON (%3). Correct it, or copy the file again.", path,
                            QString::number(bytes.left(error.offset).count('\n') + 1), error.errorString()),
                    Problem::Unreadable, path);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

/// It spends a budget on each value, since aliases let a small document stand for a vast one.
struct YamlConversion {
    const QString& path;
    qint64 budget = 0;

    QJsonValue convert(const YAML::Node& node, int depth)
    {
        budget -= 1 + std::ssize(node.Scalar());
        if (depth > kMaxYamlDepth || budget < 0)
            throw Error(Message("%1 nests over %2 deep, or its aliases stand for too much.", path, kMaxYamlDepth),
                        Problem::TooLarge, path);
        if (node.IsSequence()) {
            QJsonArray items;
            for (const auto& item : node)
                items << convert(item, depth + 1);
            return items;
        }
        if (node.IsMap()) {
            // QJsonObject takes keys in constant time only if they come in order.
            std::map<QString, QJsonValue> sorted;
            for (const auto& entry : node) {
                budget -= std::ssize(entry.first.Scalar());
                sorted[QString::fromStdString(entry.first.Scalar())] = convert(entry.second, depth + 1);
            }
            QJsonObject entries;
            for (const auto& [key, value] : sorted)
                entries.insert(key, value);
            return entries;
        }
        bool isNumber = false;
        const QString text = QString::fromStdString(node.Scalar());
        const double number = text.toDouble(&isNumber);
        return isNumber ? QJsonValue(number) : node.IsScalar() ? QJsonValue(text) : QJsonValue();
    }
};

QJsonValue fromYamlText(QString text, const QString& path)
{
    constexpr qint64 kMostGrowth = 8;
    // OpenCV's own first line is no valid YAML.
    static const QRegularExpression directive("^%YAML:.*");
    try {
        return YamlConversion{path, kMostGrowth * (text.size() + 1)}.convert(
            YAML::Load(text.remove(directive).toStdString()), 0);
    } catch (const YAML::Exception& error) {
        throw Error(Message("%1, line %2: this is not valid YAML (%3). Look for a tab, or a wrong indentation.", path,
                            QString::number(error.mark.line + 1), QString::fromStdString(error.msg)),
                    Problem::Unreadable, path);
    }
}

} // namespace

QJsonValue readDocument(const QString& path)
{
    const bool isJson = path.endsWith(".json", Qt::CaseInsensitive);
    const QString text = decodeText(readFile(path, isJson ? kMaxJsonBytes : kMaxYamlBytes), path);
    return isJson ? fromJsonText(text, path) : fromYamlText(text, path);
}

} // namespace stoker::formats
