#include "app/Recipes.h"

#include "app/models/TaskList.h"
#include "core/Error.h"
#include "core/Files.h"
#include "core/SettingWording.h"
#include "core/Toml.h"
#include "engine/EngineSettings.h"

#include <QDir>

#include <algorithm>

namespace stoker::app {

namespace {

constexpr auto kRecipeFolder = ":/recipes";
constexpr auto kRecipeTaskKey = "task";
constexpr auto kRecipeSummaryKey = "summary";

QStringList builtInRecipeNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(kRecipeFolder).entryInfoList(QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

Recipe readRecipe(const QString& path, const QString& source, const QByteArray& content = {})
{
    const TomlDocument document = parseToml(content.isEmpty() ? readFile(path, kMaxTomlBytes) : content, source);
    const auto text = [&](const char* key) { return toText(document.values.find(key).value_or(QString())); };
    if (!document.values.find(kRecipeTaskKey)) {
        throw Error(Message("%1 names no task. Begin it with a line such as task = \"%2\", above any [table].", source,
                            allTasks().front()->description().name));
    }

    Recipe recipe{QFileInfo(path).completeBaseName(), source, text(kRecipeTaskKey).trimmed(), text(kRecipeSummaryKey)};
    QString reading = kRecipeTaskKey;
    try {
        recipe.schema = engine::schemaOf(findTask(recipe.task));
        recipe.settings = recipe.schema.defaults();
        for (const auto& [key, value] : document.values.values()) {
            reading = key;
            if (source == path)
                recipe.stated << key;
            if (key != kRecipeTaskKey && key != kRecipeSummaryKey)
                recipe.settings.set(key, recipe.schema.accept(key, value, QFileInfo(path).path()));
        }
    } catch (const Error& error) {
        throw UsageError(Message("%1, line %2: %3", source, document.lines.at(reading), error.message()),
                         fields::kRecipe);
    }
    // A length in passes or hours stands in for the default number of steps.
    if (!document.values.find(keys::kSteps)
        && (recipe.settings[engine::kEpochs] > 0 || recipe.settings[engine::kHours] > 0))
        recipe.settings.set(engine::kSteps, 0);
    return recipe;
}

QString recipeComment(const SettingSpec& spec)
{
    const QStringList choices = choiceKeys(spec);
    const Message comment = explanationOf(spec);
    return (choices.isEmpty() ? comment : Message("%1 One of: %2.", comment, choices.join(", "))).english();
}

} // namespace

std::vector<Recipe> builtInRecipes()
{
    std::vector<Recipe> recipes;
    for (const QString& name : builtInRecipeNames())
        recipes.push_back(findRecipe(name));
    QStringList tasks;
    for (const auto& task : allTasks())
        tasks << task->description().name;
    std::ranges::stable_sort(recipes, {}, [&](const Recipe& recipe) {
        return std::pair(!recipe.name.startsWith("quick-"), tasks.indexOf(recipe.task));
    });
    return recipes;
}

Recipe findRecipe(const QString& nameOrFile, const QByteArray& content)
{
    const QStringList names = builtInRecipeNames();
    if (names.contains(nameOrFile))
        return readRecipe(QDir(kRecipeFolder).filePath(nameOrFile + ".toml"), nameOrFile);
    if (const QString path = absolutePath(nameOrFile); QFileInfo(path).isFile() || !content.isEmpty())
        return readRecipe(path, path, content);

    const QString nearest = nearestWord(nameOrFile, names);
    const Message advice = nearest.isEmpty() ? Message("The built-in ones are %1.", names.join(", "))
                                             : Message("Did you mean %1?", nearest);
    throw UsageError(Message("There is no recipe or recipe file “%1”. %2", nameOrFile, advice), fields::kRecipe);
}

QByteArray toCommentedToml(const Recipe& recipe)
{
    Settings values = recipe.settings;
    values.set(kRecipeTaskKey, recipe.task);
    values.set(kRecipeSummaryKey, recipe.summary);
    std::map<QString, QString> comments;
    for (const SettingSpec& spec : recipe.schema.specs())
        comments[spec.key] = recipeComment(spec);
    return toToml(values, comments);
}

const SettingSpec* TaskInfo::fileInput() const
{
    const auto found = std::ranges::find(previewInputs.specs(), SettingType::File, &SettingSpec::type);
    return found == previewInputs.specs().end() ? nullptr : &*found;
}

TaskInfo taskInfo(const QString& task)
{
    const engine::Task& found = findTask(task);
    const engine::TaskDescription description = found.description();
    return {engine::schemaOf(found), description.scores, description.previewInputs};
}

Schema commonSettings()
{
    return engine::engineSettings();
}

std::vector<RunOption> runOptions()
{
    return {
        {"--data", keys::kData, "PATH"},
        {"--inputs", "data.inputs", "DIR"},
        {"--masks", keys::kMasks, "DIR",
         Message("Masks for the pictures: the labels to segment by, or the holes to fill.")},
        {"--val", "data.validation", "PATH"},
        {"--val-inputs", "data.validation_inputs", "DIR"},
        {"--val-masks", "data.validation_masks", "DIR"},
        {"--steps", keys::kSteps, "N"},
        {"--epochs", keys::kEpochs, "N"},
        {"--hours", keys::kHours, "N"},
        {"--batch", keys::kBatch, "N"},
        {"--seed", "train.seed", "N"},
        {"--device", stoker::keys::kDevice, "auto|cpu|cuda[:N]",
         Message("With auto, the first usable GPU, or else the CPU.")},
        {"--devices", stoker::keys::kDevice, "0,1|all",
         Message("Share each batch between these GPUs, with a process for each; or cpu,cpu.")},
        {"--save-every", stoker::keys::kSaveEverySteps, "STEPS"},
    };
}

} // namespace stoker::app
