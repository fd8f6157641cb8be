#include "core/Settings.h"

#include <QLocale>

#include <algorithm>

namespace stoker {

QString toText(const SettingValue& value)
{
    struct Visitor {
        QString operator()(bool flag) const { return flag ? "true" : "false"; }
        QString operator()(qint64 number) const { return QString::number(number); }
        QString operator()(double number) const { return QString::number(number, 'g', QLocale::FloatingPointShortest); }
        QString operator()(const QString& text) const { return text; }
        QString operator()(const QStringList& items) const { return items.join(", "); }
    };
    return std::visit(Visitor(), value);
}

std::vector<double> toNumbers(const QString& list)
{
    std::vector<double> numbers;
    for (const QString& item : list.split(u',', Qt::SkipEmptyParts))
        numbers.push_back(item.toDouble());
    return numbers;
}

void Settings::set(const QString& key, SettingValue value)
{
    m_values.insert_or_assign(key, std::move(value));
}

bool SettingSpec::isIdle(const std::function<std::optional<QString>(const QString& key)>& textOf) const
{
    return std::ranges::any_of(idleWhen, [&](const Assignment& condition) {
        const std::optional<QString> text = textOf(condition.key);
        return text && (condition.text == kAnyValue ? !text->isEmpty() : *text == condition.text);
    });
}

void Settings::merge(const Settings& other)
{
    for (const auto& [key, value] : other.m_values)
        set(key, value);
}

std::optional<SettingValue> Settings::find(const QString& key) const
{
    const auto found = m_values.find(key);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

Settings Settings::withPrefix(const QString& prefix) const
{
    Settings part;
    for (const auto& [key, value] : m_values) {
        if (key.startsWith(prefix))
            part.set(key, value);
    }
    return part;
}

} // namespace stoker
