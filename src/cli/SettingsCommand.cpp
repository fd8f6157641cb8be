#include "app/Recipes.h"
#include "cli/Json.h"
#include "cli/Subcommand.h"
#include "core/SettingWording.h"

#include <QJsonArray>

namespace stoker::cli {
namespace {

QString asCode(const QString& text)
{
    return text.isEmpty() ? text : u'`' + text + u'`';
}

Message describeValues(const SettingSpec& spec)
{
    switch (spec.type) {
    case SettingType::Flag:
        return Message("true or false");
    case SettingType::Integer:
    case SettingType::Number:
        return allowedRange(spec);
    case SettingType::Numbers:
        return Message("a list, each %1", allowedRange(spec));
    case SettingType::Names:
        return Message("a list of names");
    case SettingType::Choice:
        return spec.choices.empty() ? Message("–") : Message::verbatim(asCode(choiceKeys(spec).join("`, `")));
    case SettingType::File:
        return Message("a file");
    case SettingType::Folder:
        return Message("a folder");
    case SettingType::Locations:
        return Message("folders or files");
    case SettingType::Text:
    case SettingType::Painting:
        break;
    }
    return Message("text");
}

QString markdownRow(QStringList cells)
{
    return "| " + cells.replaceInStrings("|", "\\|").replaceInStrings("\n", " ").join(" | ") + " |";
}

QStringList referenceRows(const Schema& schema)
{
    QStringList rows;
    for (const SettingSpec& spec : schema.specs()) {
        const QString mark = spec.level == SettingLevel::Hidden     ? " †"
                             : spec.onResume == OnResume::MayChange ? " ↻"
                                                                    : "";
        rows << markdownRow({asCode(spec.key) + mark, explanationOf(spec).text(), asCode(toText(spec.defaultValue)),
                             describeValues(spec).text()});
    }
    return rows;
}

QStringList referenceSection(const QString& heading, const QStringList& rows)
{
    return QStringList{{},
                       "## " + heading,
                       {},
                       markdownRow({Message("Setting").text(), Message("Meaning").text(), Message("Default").text(),
                                    Message("Values").text()}),
                       markdownRow(QStringList(4, "---"))}
           + rows;
}

QStringList settingsReference(const QStringList& tasks)
{
    const QStringList common = referenceRows(app::commonSettings());
    QStringList lines{
        "# " + Message("Settings").text(),
        {},
        Message(
            "`stoker settings` prints this page. Give a value with `--set KEY=VALUE`, in a recipe, or in the window. "
            "A recipe overrules the defaults here, and `stoker recipes NAME` shows its values. Those marked ↻ may "
            "change on a resume. "
            "Where a task lists a setting again, its own row holds.")
            .text(),
        {},
        Message("No form shows those marked †. A run decides them itself, or they are for `eval` and `predict`.")
            .text()};
    lines << referenceSection(Message("Every task").text(), common);
    for (const QString& task : tasks) {
        QStringList own = referenceRows(app::taskInfo(task).schema);
        own.removeIf([&](const QString& row) { return common.contains(row); });
        lines << referenceSection(task, own);
    }
    return lines;
}

QJsonObject settingJson(const QString& task, const SettingSpec& spec)
{
    return {{"task", task},
            {"key", spec.key},
            {"label", spec.label.english()},
            {"help", spec.help.english()},
            {"unit", orNull(spec.unit)},
            {"default", toText(spec.defaultValue)},
            {"choices", QJsonArray::fromStringList(choiceKeys(spec))},
            {"may_change", spec.onResume == OnResume::MayChange},
            {"in_forms", spec.level != SettingLevel::Hidden}};
}

int listSettings(const Invocation& invocation)
{
    QStringList tasks;
    const QString named = invocation.arguments.value("RECIPE");
    for (const app::Recipe& recipe : named.isEmpty() ? app::builtInRecipes() : std::vector{app::findRecipe(named)})
        tasks << recipe.task;
    tasks.removeDuplicates();
    if (!invocation.json) {
        invocation.console.print(settingsReference(tasks));
        return exit_status::kDone;
    }
    for (const QString& task : tasks) {
        for (const app::TaskInfo info = app::taskInfo(task); const SettingSpec& spec : info.schema.specs())
            invocation.console.print(settingJson(task, spec));
    }
    return exit_status::kDone;
}

} // namespace

Subcommand settingsCommand()
{
    return {"settings",
            Message("Explain every setting, as Markdown."),
            {{"RECIPE", {}, Message("Only those of this recipe's task.")}},
            listSettings};
}

} // namespace stoker::cli
