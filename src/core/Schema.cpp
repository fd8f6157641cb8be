#include "core/Schema.h"

#include "core/Error.h"
#include "core/Files.h"
#include "core/SettingWording.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stoker {

namespace {

/// Two swapped neighbours count as one slip.
qsizetype editDistance(const QString& first, const QString& second)
{
    std::vector table(first.size() + 1, std::vector<qsizetype>(second.size() + 1));
    std::iota(table[0].begin(), table[0].end(), 0);
    for (qsizetype row = 1; row <= first.size(); ++row) {
        table[row][0] = row;
        for (qsizetype at = 1; at <= second.size(); ++at) {
            const qsizetype replaced = table[row - 1][at - 1] + (first[row - 1] == second[at - 1] ? 0 : 1);
            table[row][at] = std::min({replaced, table[row - 1][at] + 1, table[row][at - 1] + 1});
            if (row > 1 && at > 1 && first[row - 1] == second[at - 2] && first[row - 2] == second[at - 1])
                table[row][at] = std::min(table[row][at], table[row - 2][at - 2] + 1);
        }
    }
    return table.back().back();
}

[[noreturn]] void refuse(const SettingSpec& spec, const Message& wanted, const QString& given)
{
    throw UsageError(Message("%1 must be %2, not “%3”.", spec.key, wanted, given), spec.key);
}

/// Takes 100_000 and 1e5 too. A comma is refused, since 1,000 means one in much of the world.
SettingValue parseNumber(const SettingSpec& spec, const QString& text)
{
    static const QRegularExpression separator(R"((?<=\d)_(?=\d))");
    const QString digits = text.trimmed().remove(separator);
    if (digits.contains(u','))
        refuse(spec, Message("%1, written without commas", allowedRange(spec)), text);
    bool valid = false;
    const double number = digits.toDouble(&valid);
    if (!valid || !std::isfinite(number) || number < spec.minimum || number > spec.maximum)
        refuse(spec, allowedRange(spec), text);
    if (spec.type != SettingType::Integer)
        return number;
    if (const qint64 whole = digits.toLongLong(&valid); valid)
        return whole;
    constexpr double kLargestExactInteger = 9e15;
    if (number != std::floor(number) || std::abs(number) > kLargestExactInteger)
        refuse(spec, allowedRange(spec), text);
    return static_cast<qint64>(number);
}

/// Takes brackets, and commas, semicolons or spaces between the numbers.
QString parseNumbers(const SettingSpec& spec, const QString& text)
{
    static const QRegularExpression grouped(R"(\d,\d{3}\b|\b0,\d)");
    static const QRegularExpression between(R"([\s,;\[\]()]+)");
    if (text.contains(grouped))
        refuse(spec, Message("numbers with a space after each comma, and no comma inside one"), text);
    QStringList items;
    for (const QString& item : text.split(between, Qt::SkipEmptyParts)) {
        const double number = std::get<double>(parseNumber(spec, item));
        items.append(number == std::floor(number) ? toText(static_cast<qint64>(number)) : toText(number));
    }
    return items.join(", ");
}

QStringList parseNames(const QString& text)
{
    QStringList names;
    for (const QString& name : text.split(u',')) {
        if (!name.trimmed().isEmpty())
            names << name.trimmed();
    }
    return names;
}

bool parseFlag(const SettingSpec& spec, const QString& text)
{
    const QString word = text.trimmed().toLower();
    if (QStringList{"true", "yes", "on", "1"}.contains(word))
        return true;
    if (!QStringList{"false", "no", "off", "0"}.contains(word))
        refuse(spec, Message("true or false"), text);
    return false;
}

QString parseChoice(const SettingSpec& spec, const QString& text)
{
    const QStringList keys = choiceKeys(spec);
    for (const QString& key : keys) {
        if (key.compare(text.trimmed(), Qt::CaseInsensitive) == 0)
            return key;
    }
    refuse(spec, Message("one of %1", keys.join(", ")), text);
}

SettingValue parseValue(const SettingSpec& spec, const QString& text, const QString& baseFolder)
{
    switch (spec.type) {
    case SettingType::Flag:
        return parseFlag(spec, text);
    case SettingType::Integer:
    case SettingType::Number:
        return parseNumber(spec, text);
    case SettingType::Numbers:
        return parseNumbers(spec, text);
    case SettingType::Names:
        return parseNames(text);
    case SettingType::Choice:
        return parseChoice(spec, text);
    case SettingType::File:
    case SettingType::Folder:
        return text.isEmpty() ? text : absolutePath(text, baseFolder);
    case SettingType::Locations:
        return text.isEmpty() ? QStringList() : QStringList{absolutePath(text, baseFolder)};
    case SettingType::Painting:
    case SettingType::Text:
        break;
    }
    return text;
}

} // namespace

Message allowedRange(const SettingSpec& spec)
{
    const bool whole = spec.type == SettingType::Integer;
    const auto limit = [](double value) {
        return value == std::trunc(value) ? QString::number(value, 'f', 0) : toText(value);
    };
    const Message kind = whole ? Message("a whole number") : Message("a number");
    const bool hasMinimum = spec.minimum > std::numeric_limits<double>::lowest();
    if (hasMinimum && spec.maximum < std::numeric_limits<double>::max())
        return Message("%1 from %2 to %3", kind, limit(spec.minimum), limit(spec.maximum));
    return hasMinimum ? Message("%1 of at least %2", kind, limit(spec.minimum)) : kind;
}

Schema& Schema::add(const Schema& other)
{
    for (const SettingSpec& spec : other.m_specs) {
        if (const auto known = std::ranges::find(m_specs, spec.key, &SettingSpec::key); known != m_specs.end())
            *known = spec;
        else
            m_specs.push_back(spec);
    }
    return *this;
}

Schema Schema::hidden() const
{
    Schema schema = *this;
    for (SettingSpec& spec : schema.m_specs)
        spec.level = SettingLevel::Hidden;
    return schema;
}

const SettingSpec* Schema::find(const QString& key) const
{
    const auto found = std::ranges::find(m_specs, key, &SettingSpec::key);
    return found == m_specs.end() ? nullptr : &*found;
}

const SettingSpec& Schema::at(const QString& key) const
{
    if (const SettingSpec* spec = find(key))
        return *spec;

    // The right name under a wrong table, or none, is as common a slip as a typo.
    QStringList keys;
    QStringList names;
    for (const SettingSpec& spec : m_specs) {
        keys.append(spec.key);
        names.append(spec.key.section(u'.', -1));
    }
    QString nearest = nearestWord(key, keys);
    for (qsizetype index = 0; index < names.size() && nearest.isEmpty(); ++index) {
        QString initials;
        for (const QString& word : names[index].split(u'_'))
            initials += word.left(1);
        if (initials.size() > 1 && initials == key.section(u'.', -1))
            nearest = keys[index]; // As lr for learning_rate.
    }
    if (nearest.isEmpty())
        nearest = keys.value(names.indexOf(nearestWord(key.section(u'.', -1), names)));
    if (nearest.isEmpty())
        throw UsageError(Message("There is no setting “%1”. “stoker recipes NAME” lists a recipe's settings.", key),
                         key);
    throw UsageError(Message("There is no setting “%1”. Did you mean %2?", key, nearest), key);
}

Settings Schema::defaults() const
{
    Settings settings;
    for (const SettingSpec& spec : m_specs)
        settings.set(spec.key, spec.defaultValue);
    return settings;
}

Settings Schema::parse(const Assignments& assignments) const
{
    Settings settings;
    for (const Assignment& assignment : assignments) {
        const SettingSpec& spec = at(assignment.key.trimmed());
        SettingValue value = parseValue(spec, assignment.text, {});
        if (const auto earlier = settings.find(spec.key); earlier && std::holds_alternative<QStringList>(value))
            value = std::get<QStringList>(*earlier) + std::get<QStringList>(value);
        settings.set(spec.key, value);
    }
    return settings;
}

SettingValue Schema::accept(const QString& key, const SettingValue& value, const QString& baseFolder) const
{
    const SettingSpec& spec = at(key);
    const auto* items = std::get_if<QStringList>(&value);
    if (!items || spec.type == SettingType::Numbers)
        return parseValue(spec, toText(value), baseFolder);
    if (spec.type == SettingType::Names)
        return *items;
    if (spec.type != SettingType::Locations)
        refuse(spec, Message("a single value"), toText(value));
    QStringList paths;
    for (const QString& item : *items)
        paths += std::get<QStringList>(parseValue(spec, item, baseFolder));
    return paths;
}

Settings Schema::acceptStored(const Settings& stored, const QString& source) const
{
    try {
        Settings settings;
        for (const auto& [key, value] : stored.values())
            settings.set(key, accept(key, value, {}));
        return settings;
    } catch (const UsageError& error) {
        throw Error(Message("%1 was edited, or comes from a newer Stoker. %2", source, error.message()));
    }
}

Assignments toAssignments(const Settings& settings)
{
    Assignments assignments;
    for (const auto& [key, value] : settings.values()) {
        const auto* items = std::get_if<QStringList>(&value);
        for (const QString& text : items && !items->isEmpty() ? *items : QStringList{toText(value)})
            assignments.push_back({key, text});
    }
    return assignments;
}

QString nearestWord(const QString& typed, const QStringList& candidates)
{
    constexpr qsizetype kLongestWord = 256;
    const QString word = typed.left(kLongestWord).toLower();
    QString nearest;
    qsizetype best = std::max<qsizetype>(1, word.size() / 4) + 1;
    for (const QString& candidate : candidates) {
        if (const qsizetype distance = editDistance(word, candidate.toLower()); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    if (!nearest.isEmpty() || word.size() < 3)
        return nearest;
    const auto related = std::ranges::find_if(candidates, [&](const QString& candidate) {
        return candidate.contains(word, Qt::CaseInsensitive) || word.startsWith(candidate, Qt::CaseInsensitive);
    });
    return related == candidates.end() ? QString() : *related;
}

} // namespace stoker
