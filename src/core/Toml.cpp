#include "core/Toml.h"

#include "core/Error.h"
#include "core/Files.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <cmath>

namespace stoker {

namespace {

constexpr int kMaxTomlDepth = 16;

/// toml++ limits the nesting of values but not that of keys, which it follows recursively.
void checkKeyDepth(const QString& text, const QString& sourceName)
{
    constexpr qsizetype kMaxDotsInLine = 1000;
    qint64 number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (line.count(u'.') > kMaxDotsInLine)
            throw Error(Message("%1, line %2: tables may nest at most %3 deep.", sourceName, number, kMaxTomlDepth));
    }
}

void lowerPythonFlags(QString& text)
{
    static const QRegularExpression flag(R"(^[\w. \t-]+=[ \t]*(True|False|TRUE|FALSE)[ \t]*(#.*)?$)",
                                         QRegularExpression::MultilineOption);
    const QString original = text;
    for (auto matches = flag.globalMatch(original); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        text.replace(match.capturedStart(1), match.capturedLength(1), match.captured(1).toLower());
    }
}

std::optional<SettingValue> toSettingValue(const toml::node& node)
{
    if (const auto* flag = node.as_boolean())
        return flag->get();
    if (const auto* whole = node.as_integer())
        return static_cast<qint64>(whole->get());
    if (const auto* number = node.as_floating_point())
        return number->get();
    if (const auto* text = node.as_string())
        return QString::fromStdString(text->get());
    const auto* array = node.as_array();
    if (!array)
        return std::nullopt;
    QStringList items;
    for (const toml::node& item : *array) {
        if (!item.is_string() && !item.is_number())
            return std::nullopt;
        items.append(toText(*toSettingValue(item)));
    }
    return items;
}

void flatten(const toml::table& table, const QString& prefix, const QString& sourceName, TomlDocument& document)
{
    for (const auto& [name, node] : table) {
        const QString key = prefix + QString::fromUtf8(name.data(), static_cast<qsizetype>(name.length()));
        const qint64 line = node.source().begin.line;
        if (key.count(u'.') > kMaxTomlDepth)
            throw Error(Message("%1, line %2: tables may nest at most %3 deep.", sourceName, line, kMaxTomlDepth));
        if (const auto* inner = node.as_table()) {
            flatten(*inner, key + u'.', sourceName, document);
            continue;
        }
        const std::optional<SettingValue> value = toSettingValue(node);
        if (!value) {
            throw Error(Message("%1, line %2: %3 must be a number, true or false, text in quotes, or a list of those.",
                                sourceName, line, key));
        }
        if (!document.lines.emplace(key, line).second)
            throw Error(Message("%1, line %2: %3 is set twice. Remove one of the two.", sourceName, line, key));
        document.values.set(key, *value);
    }
}

struct TomlLiteral {
    QString operator()(bool flag) const { return toText(flag); }
    QString operator()(qint64 number) const { return toText(number); }
    QString operator()(double number) const
    {
        const QString text = toText(number);
        return std::isfinite(number) && !text.contains(u'.') && !text.contains(u'e') ? text + ".0" : text;
    }
    QString operator()(const QString& text) const
    {
        QString quoted = "\"";
        for (const QChar letter : text) {
            if (letter == u'"' || letter == u'\\')
                quoted += QString(u'\\') + letter;
            else if (letter.category() == QChar::Other_Control)
                quoted += QString("\\u%1").arg(int{letter.unicode()}, 4, 16, QChar(u'0'));
            else
                quoted += letter;
        }
        return quoted + u'"';
    }
    QString operator()(const QStringList& items) const
    {
        QStringList quoted;
        for (const QString& item : items)
            quoted.append((*this)(item));
        return items.size() < 2 ? u'[' + quoted.join(QString()) + u']' : "[\n    " + quoted.join(",\n    ") + ",\n]";
    }
};

} // namespace

TomlDocument parseToml(const QByteArray& bytes, const QString& sourceName)
{
    if (bytes.size() > kMaxTomlBytes)
        throw Error(Message("%1 is over %2, too large for a settings file.", sourceName, ByteCount{kMaxTomlBytes}));
    QString text = decodeText(bytes, sourceName);
    checkKeyDepth(text, sourceName);
    lowerPythonFlags(text);
    try {
        TomlDocument document;
        flatten(toml::parse(text.toStdString()), {}, sourceName, document);
        return document;
    } catch (const toml::parse_error& error) {
        const qint64 line = error.source().begin.line;
        throw Error(Message(
            "%1, line %2: “%3” is not valid TOML (%4). Write key = value, with text in straight quotes.", sourceName,
            line, text.section(u'\n', line - 1, line - 1).trimmed().left(80), QString::fromUtf8(error.what())));
    }
}

QByteArray toToml(const Settings& values, const std::map<QString, QString>& comments)
{
    std::map<QString, QString> tables; // The nameless one sorts first, as TOML needs.
    for (const auto& [key, value] : values.values()) {
        const qsizetype dot = key.lastIndexOf(u'.');
        QString& table = tables[key.left(std::max<qsizetype>(dot, 0))];
        if (const auto comment = comments.find(key); comment != comments.end())
            table += "# " + comment->second.split(u'\n').join("\n# ") + u'\n';
        table += key.mid(dot + 1) + " = " + std::visit(TomlLiteral(), value) + u'\n';
    }
    QStringList parts;
    for (const auto& [name, body] : tables)
        parts.append(name.isEmpty() ? body : u'[' + name + "]\n" + body);
    return parts.join(u'\n').toUtf8();
}

} // namespace stoker
