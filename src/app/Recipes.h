#pragma once

#include "core/Error.h"
#include "core/Schema.h"
#include "core/Scores.h"
#include "core/SettingKeys.h"

namespace stoker::app {

/// A task with values for its settings. Built-in recipes and a user's own files are alike.
struct Recipe {
    QString name;
    QString source; ///< What findRecipe() takes: the built-in name, or the file's absolute path.
    QString task;
    QString summary; ///< One line on what it is for.
    Schema schema;
    Settings settings;       ///< Every setting of the schema.
    QStringList stated = {}; ///< The keys that a user's own file names, which starting weights do not overrule.
};

/// The quick ones first, and in the order of their tasks.
[[nodiscard]] std::vector<Recipe> builtInRecipes();
/// A built-in recipe by name, or a TOML file. Throws Error with the line at fault, or with the nearest name.
/// `content`, if there is any, is read in the place of the file.
[[nodiscard]] Recipe findRecipe(const QString& nameOrFile, const QByteArray& content = {});
/// Every setting with its help, as a file that findRecipe() reads.
[[nodiscard]] QByteArray toCommentedToml(const Recipe& recipe);

/// What a front end needs to show any task's runs.
struct TaskInfo {
    Schema schema;
    std::vector<ScoreSpec> scores;

    Schema previewInputs;

    /// The input that a dropped file goes to, or null.
    [[nodiscard]] const SettingSpec* fileInput() const;
};

/// Throws Error for a task that this version does not have.
[[nodiscard]] TaskInfo taskInfo(const QString& task);

/// Those that every task has, in words that suit them all.
[[nodiscard]] Schema commonSettings();

/// A command-line option that is short for a setting, as `--batch` is for `train.batch`.
struct RunOption {
    const char* option;
    const char* key;
    const char* valueName;
    Message help = {}; ///< In the place of the setting's own, where tasks word that differently.
};

[[nodiscard]] std::vector<RunOption> runOptions();

/// Keys that front ends name.
namespace keys {
inline constexpr auto kData = fields::kData;
inline constexpr auto kSteps = "train.steps";
inline constexpr auto kEpochs = "train.epochs";
inline constexpr auto kHours = "train.hours";
inline constexpr auto kBatch = stoker::keys::kBatch;
inline constexpr auto kDiscriminator = "discriminator.network"; ///< Only a task that can train a GAN has it.
inline constexpr auto kMasks = "data.masks";                    ///< Only a task that learns from masks has it.
inline constexpr auto kModelFile = stoker::keys::kModelFile;
inline constexpr auto kRate = "optimizer.learning_rate";
inline constexpr auto kAverageDecay = "optimizer.ema_decay";
} // namespace keys

} // namespace stoker::app
