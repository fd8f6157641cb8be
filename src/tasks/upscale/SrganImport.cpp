#include "tasks/upscale/Importers.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace stoker::upscale {
namespace {

const QStringList kSrganSwitches{"pre_trained_model", "is_training", "random_crop", "flip", "stair"};
const QRegularExpression kTellingFlag("(?:^|[-–—])(output_dir|summary_dir|input_dir_[LH]R|num_resblock|perceptual_mode|"
                                      "pre_trained_model|vgg_ckpt|max_iter|task[ =]+['\"]?SR)");

/// With `--flip` and `--noflip` spelled out. Throws for any other flag without a value.
formats::Options withSwitchValues(formats::Options options, const QString& path)
{
    for (formats::Option& option : options) {
        if (!option.values.isEmpty())
            continue;
        if (option.key.startsWith("no") && kSrganSwitches.contains(option.key.mid(2)))
            option = {option.key.mid(2), {"False"}, option.line};
        else if (kSrganSwitches.contains(option.key))
            option.values = {"True"};
        else if (option.key.contains(kTellingFlag)
                 || QStringList{"batch_size", "crop_size", "learning_rate", "task"}.contains(option.key))
            throw Error(Message("%1, line %2: --%3 has no value.", path, QString::number(option.line), option.key));
    }
    return options;
}

bool startsTraining(const formats::Options& options)
{
    return std::ranges::none_of(options, [](const formats::Option& option) {
        return option.key == "mode" && option.values != QStringList{"train"};
    });
}

void importSrganData(engine::OptionSheet& sheet)
{
    sheet.set("data.train", sheet.path("input_dir_HR"), "input_dir_HR");
    sheet.set("data.inputs", sheet.path("input_dir_LR"), "input_dir_LR");
    sheet.copy("batch_size", "train.batch", "16");
    const double crop = 4 * sheet.number("crop_size").value_or(24);
    sheet.set("data.crop", crop, "crop_size");
    sheet.tell("crop_size", Message("Stoker counts the crop in the original's pixels, so data.crop is %1.", crop));
    const bool flips = sheet.flag("flip").value_or(true);
    sheet.set("data.augment", flips ? "true" : "false");
    if (flips)
        sheet.tell("flip", Message("Stoker also flips upside down and turns (data.augment)."));
    sheet.expect("random_crop", "True");
    for (const char* key : {"name_queue_capacity", "image_queue_capacity", "queue_thread"})
        sheet.drop(key, Message("The loader tunes its own threads and queue."));
}

void importSrganLosses(engine::OptionSheet& sheet, bool isGan)
{
    constexpr double kUsualScaling = 0.0061;
    const QString mode = sheet.text("perceptual_mode").toLower();
    if (!QStringList{{}, "mse", "vgg22", "vgg54"}.contains(mode))
        throw sheet.refusal("perceptual_mode", Message("It must be MSE, VGG22 or VGG54."));
    sheet.set("loss.mse", mode == "mse" ? 12 : 0);
    sheet.set("loss.perceptual",
              mode == "mse" ? 0 : sheet.number("vgg_scaling").value_or(kUsualScaling) / kUsualScaling, "vgg_scaling");
    if (mode == "mse") {
        sheet.tell("perceptual_mode", Message("loss.mse is 12, since Stoker takes the mean over channels from 0 to 1, "
                                              "and not the sum from -1 to 1."));
        sheet.drop("vgg_scaling", Message("The content loss is MSE."));
    } else {
        sheet.set("loss.perceptual_layers", mode.isEmpty() ? "vgg54" : mode);
        if (mode.isEmpty())
            sheet.tell("perceptual_mode",
                       Message("Its default is VGG54, also for SRResnet. Add --perceptual_mode MSE if you meant that."),
                       Severity::Warning);
        sheet.tell(
            "vgg_scaling",
            Message("torchvision's VGG19 has features of another size, so 0.0061 becomes a loss.perceptual of 1."));
    }
    sheet.drop("vgg_ckpt",
               Message("TensorFlow checkpoints cannot be read. Stoker takes torchvision's VGG19 (loss.vgg_file)."));
    if (isGan)
        sheet.copy("ratio", "loss.adversarial", "0.001");
    sheet.drop("ratio", Message("SRResnet has no adversarial loss."));
    sheet.drop("EPS", Message("Stoker takes the adversarial loss from logits, which needs no ε."));
}

void importSrganSchedule(engine::OptionSheet& sheet)
{
    sheet.copy("learning_rate", "optimizer.learning_rate", "1e-4");
    sheet.copy("beta", "optimizer.beta1", "0.9");
    sheet.set("schedule.kind", "exponential");
    sheet.copy("decay_step", "schedule.decay_every", "500000");
    sheet.copy("decay_rate", "schedule.decay_factor", "0.1");
    sheet.set("schedule.stair", sheet.flag("stair").value_or(false) ? "true" : "false");
    if (const std::optional<double> passes = sheet.number("max_epoch")) {
        sheet.set("train.epochs", *passes, "max_epoch");
        sheet.drop("max_iter", Message("--max_epoch overrides it."));
    } else {
        sheet.copy("max_iter", "train.steps", "1000000");
    }
    sheet.copy("save_freq", "checkpoint.every_steps");
    for (const char* key : {"display_freq", "summary_freq"})
        sheet.drop(key, Message("Stoker records every step."));
    for (const char* key : {"output_dir", "summary_dir"})
        sheet.drop(key, Message("Checkpoints and history lie in the run's folder, in the workspace."));
}

void explainSrganCheckpoint(engine::OptionSheet& sheet)
{
    const bool isWarmStart = sheet.flag("pre_trained_model").value_or(false);
    if (const QString checkpoint = sheet.text("checkpoint"); !checkpoint.isEmpty()) {
        const Message meant =
            isWarmStart
                ? Message("With --pre_trained_model True, it meant Load weights: a new run from step 0 that takes only "
                          "the weights. In Stoker, train that model first, then add --load-weights RUN.")
                : Message("Without --pre_trained_model True, it meant Resume: the same run, with its optimiser and "
                          "step. In Stoker, that is `stoker resume RUN`, and --steps counts the whole run.");
        sheet.tell("checkpoint", Message("Dropped, since TensorFlow checkpoints cannot be read. %1", meant),
                   Severity::Warning);
    }
    if (!sheet.text("pre_trained_model").isEmpty())
        sheet.tell("pre_trained_model", Message("Dropped. In Stoker, Load weights and Resume are separate actions."));
    sheet.drop("pre_trained_model_type",
               Message("Load weights takes the generator, and the discriminator if the checkpoint has one."));
}

} // namespace

std::optional<engine::ImportedSettings> importSrganScript(const QString& text, const QString& path,
                                                          const Schema& schema)
{
    if (!text.contains(kTellingFlag))
        return std::nullopt;
    std::vector<formats::Options> commands = formats::parseShellOptions(text, path);
    std::erase_if(commands, [](const formats::Options& options) {
        return std::ranges::none_of(options, [](const formats::Option& option) {
            return option.key.contains(kTellingFlag) || option.key == "task";
        });
    });
    if (commands.empty())
        return std::nullopt;
    std::ranges::stable_partition(commands, startsTraining);

    engine::ImportedSettings result{"SRGAN-tensorflow"};
    for (const formats::Options& other : std::span(commands).subspan(1))
        result.findings.push_back(
            {Severity::Warning,
             Message("The command at line %1 is left out: a recipe is one run. Import it from a file of its own.",
                     QString::number(other.front().line)),
             path});
    engine::OptionSheet sheet(withSwitchValues(commands.front(), path), path, schema, "--");
    const QString task = sheet.text("task").toLower();
    if (task != "srgan" && task != "srresnet")
        throw sheet.refusal("task", Message("--task must be SRGAN or SRResnet."));
    result.recipe = task;
    if (const QString mode = sheet.text("mode"); !mode.isEmpty() && mode != "train")
        sheet.tell(
            "mode",
            Message("A recipe is for training. To test a model use `stoker eval`, and for inference `stoker predict`."),
            Severity::Warning);
    sheet.drop("is_training", Message("Batch norm follows what Stoker is doing."));
    sheet.copy("num_resblock", "model.depth", "16");
    importSrganData(sheet);
    importSrganLosses(sheet, task == "srgan");
    importSrganSchedule(sheet);
    explainSrganCheckpoint(sheet);
    return std::move(sheet).finish(std::move(result));
}

} // namespace stoker::upscale
