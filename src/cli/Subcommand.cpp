#include "cli/Subcommand.h"

#include "core/Error.h"

namespace stoker::cli {
namespace {

constexpr auto kSetOption = "--set";

Assignment splitAssignment(const QString& typed)
{
    const qsizetype equals = typed.indexOf(u'=');
    if (equals < 1)
        throw UsageError(Message("--set takes KEY=VALUE, as in --set train.batch=8, but was given “%1”.", typed));
    return {typed.left(equals).trimmed(), typed.mid(equals + 1)};
}

} // namespace

QStringList Arguments::values(const QString& name) const
{
    QStringList found;
    for (const Argument& argument : all) {
        if (argument.parameter.name == name)
            found << argument.value;
    }
    return found;
}

QString Arguments::value(const QString& name, const QString& otherwise) const
{
    const QStringList found = values(name);
    return found.isEmpty() ? otherwise : found.last();
}

Assignments Arguments::assignments() const
{
    Assignments result;
    for (const auto& [parameter, text] : all) {
        if (parameter.name == kSetOption)
            result.push_back(splitAssignment(text));
        else if (!parameter.settingKey.isEmpty())
            result.push_back({parameter.settingKey, text});
    }
    return result;
}

Parameter setOption()
{
    return {kSetOption, "KEY=VALUE", Message("Any setting; `stoker recipes NAME` lists them. May repeat.")};
}

Parameter runOperand()
{
    return {"RUN", {}, Message("A run's name, or its folder."), Presence::Required};
}

} // namespace stoker::cli
