#include "tasks/upscale/DegradationSettings.h"
#include "tasks/upscale/Importers.h"

#include <QRegularExpression>

#include <numeric>

namespace stoker::upscale {
namespace {

using engine::OptionSheet;

void importGenerator(OptionSheet& sheet)
{
    const std::map<QString, QString> networks{
        {"RRDBNet", "rrdbnet"}, {"SRVGGNetCompact", "compact"}, {"MSRResNet", "msrresnet"}};
    const QString type = sheet.text("network_g.type");
    if (!networks.contains(type))
        throw sheet.refusal(
            "network_g.type",
            Message("Stoker has no network “%1”. It has RRDBNet, SRVGGNetCompact and MSRResNet.", type));
    sheet.set("model.network", networks.at(type));
    sheet.copy("network_g.num_feat", "model.width", "64");
    sheet.copy(type == "SRVGGNetCompact" ? "network_g.num_conv" : "network_g.num_block", "model.depth",
               type == "RRDBNet" ? "23" : "16");
    for (const char* key : {"network_g.upscale", "network_g.scale", "scale"})
        sheet.copy(key, "model.scale");
    for (const auto& [key, value] :
         {std::pair{"num_in_ch", "3"}, {"num_out_ch", "3"}, {"num_grow_ch", "32"}, {"act_type", "prelu"}})
        sheet.expect(QString("network_g.") + key, value);
}

void importDiscriminator(OptionSheet& sheet, const QString& model)
{
    sheet.copy("train.gan_opt.loss_weight", "loss.adversarial", "1");
    sheet.set("loss.adversarial_kind", model == "ESRGANModel" ? "relativistic" : "logistic");
    const QString type = sheet.text("network_d.type");
    const QString nearest = type.startsWith("VGGStyle") ? "srgan" : "unet";
    sheet.set("discriminator.network", nearest);
    if (type != "UNetDiscriminatorSN") {
        sheet.tell("network_d.type",
                   Message("Stoker does not have “%1”, and takes the discriminator “%2”.", type, nearest),
                   Severity::Warning);
    }
    sheet.copy("network_d.num_feat", "discriminator.width");
    sheet.drop("network_d.input_size", Message("The discriminator follows data.crop."));
    const std::optional<double> own = sheet.number("train.optim_d.lr");
    if (const std::optional<double> generators = sheet.number("train.optim_g.lr"); own && generators > 0.0)
        sheet.set("optimizer.discriminator_factor", *own / *generators, "train.optim_d.lr");
    sheet.expect("train.optim_d.betas", sheet.text("train.optim_g.betas"));
    for (const auto& [key, value] : {std::pair{"network_d.num_in_ch", "3"},
                                     {"network_d.skip_connection", "True"},
                                     {"train.optim_d.type", "Adam"},
                                     {"train.optim_d.weight_decay", "0"},
                                     {"train.gan_opt.type", "GANLoss"},
                                     {"train.gan_opt.gan_type", "vanilla"},
                                     {"train.gan_opt.real_label_val", "1"},
                                     {"train.gan_opt.fake_label_val", "0"},
                                     {"train.net_d_iters", "1"},
                                     {"train.net_d_init_iters", "0"}})
        sheet.expect(key, value);
}

void importPerceptualLoss(OptionSheet& sheet)
{
    const QString prefix = "train.perceptual_opt.";
    if (sheet.keys(prefix).isEmpty()) {
        sheet.set("loss.perceptual", 0);
        return;
    }
    std::map<QString, double> given;
    const QStringList layerKeys = sheet.keys(prefix + "layer_weights.");
    for (const QString& key : layerKeys)
        given[key.section(u'.', -1)] = sheet.number(key).value_or(0);
    const std::map<QString, double> five{
        {"conv1_2", 0.1}, {"conv2_2", 0.1}, {"conv3_4", 1}, {"conv4_4", 1}, {"conv5_4", 1}};
    const std::map<QString, QString> single{{"conv5_4", "esrgan"}, {"relu5_4", "vgg54"}, {"relu2_2", "vgg22"}};
    const bool isSingle = given.size() == 1 && single.contains(given.begin()->first);
    const QString layers = isSingle ? single.at(given.begin()->first) : "real-esrgan";
    sheet.set("loss.perceptual_layers", layers);
    sheet.set("loss.perceptual",
              sheet.number(prefix + "perceptual_weight").value_or(1) * (isSingle ? given.begin()->second : 1),
              prefix + "perceptual_weight");
    for (const QString& key : isSingle || given == five ? QStringList() : layerKeys)
        sheet.tell(
            key,
            Message(
                "Stoker does not have this choice of layers, and takes Real-ESRGAN's five (loss.perceptual_layers)."),
            Severity::Warning);
    sheet.expect(prefix + "criterion", layers.startsWith("vgg") ? "l2" : "l1");
    for (const auto& [key, value] : {std::pair{"type", "PerceptualLoss"},
                                     {"vgg_type", "vgg19"},
                                     {"use_input_norm", "True"},
                                     {"range_norm", "False"},
                                     {"style_weight", "0"}})
        sheet.expect(prefix + key, value);
}

void importPixelLoss(OptionSheet& sheet)
{
    const std::map<QString, QString> settings{
        {"L1Loss", "loss.l1"}, {"MSELoss", "loss.mse"}, {"CharbonnierLoss", "loss.charbonnier"}};
    const QString type = sheet.text("train.pixel_opt.type");
    sheet.set("loss.l1", 0);
    if (type.isEmpty())
        return;
    sheet.copy("train.pixel_opt.loss_weight", settings.contains(type) ? settings.at(type) : "loss.l1", "1");
    if (!settings.contains(type))
        sheet.tell("train.pixel_opt.type", Message("Stoker does not have “%1”, and takes L1.", type),
                   Severity::Warning);
    sheet.expect("train.pixel_opt.reduction", "mean");
}

void importOptimiser(OptionSheet& sheet)
{
    sheet.copy("manual_seed", "train.seed");
    sheet.copy("train.total_iter", "train.steps");
    sheet.copy("train.ema_decay", "optimizer.ema_decay", "0");
    sheet.copy("train.optim_g.lr", "optimizer.learning_rate");
    const std::vector<double> betas = sheet.numbers("train.optim_g.betas");
    sheet.set("optimizer.beta1", betas.empty() ? 0.9 : betas.front(), "train.optim_g.betas");
    sheet.set("optimizer.beta2", betas.size() < 2 ? 0.999 : betas[1], "train.optim_g.betas");
    sheet.expect("train.optim_g.type", "Adam");
    sheet.expect("train.optim_g.weight_decay", "0");
    sheet.set("schedule.warmup_steps", std::max(sheet.number("train.warmup_iter").value_or(0), 0.0),
              "train.warmup_iter");

    const QString type = sheet.text("train.scheduler.type");
    if (type.startsWith("MultiStep") && !sheet.text("train.scheduler.milestones").isEmpty()) {
        sheet.set("schedule.kind", "step");
        sheet.copy("train.scheduler.milestones", "schedule.milestones");
        sheet.copy("train.scheduler.gamma", "schedule.decay_factor", "0.1");
    } else if (type.startsWith("CosineAnnealing")) {
        const std::vector<double> periods = sheet.numbers("train.scheduler.periods");
        sheet.set("schedule.kind", "cosine");
        sheet.set("schedule.period", std::accumulate(periods.begin(), periods.end(), 0.0), "train.scheduler.periods");
        sheet.copy("train.scheduler.eta_min", "schedule.min_rate");
        if (periods.size() > 1)
            sheet.tell("train.scheduler.periods",
                       Message("Stoker's cosine has no restarts, and falls once over all of these."),
                       Severity::Warning);
        sheet.drop("train.scheduler.restart_weights", Message("Stoker's cosine has no restarts."));
    } else if (!type.isEmpty()) {
        sheet.tell("train.scheduler.type", Message("The rate stays constant. Choose a schedule.kind."),
                   Severity::Warning);
    }
}

/// `suffix` ends each option of the round.
void importRound(OptionSheet& sheet, const RoundSettings& round, const QString& suffix)
{
    for (const auto& [key, spec] : {std::pair{"datasets.train.sinc_prob", &round.sincChance.spec},
                                    {"datasets.train.blur_sigma", &round.blurSigma.spec},
                                    {"resize_prob", &round.resizeChances.spec},
                                    {"resize_range", &round.resizeRange.spec},
                                    {"gaussian_noise_prob", &round.gaussianChance.spec},
                                    {"gray_noise_prob", &round.greyChance.spec},
                                    {"noise_range", &round.noiseSigma.spec},
                                    {"poisson_scale_range", &round.poissonScale.spec},
                                    {"jpeg_range", &round.jpegQuality.spec}})
        sheet.copy(key + suffix, spec->key);
    for (const auto& [key, value] :
         {std::pair{"blur_kernel_size", "21"},
          {"kernel_list", "iso, aniso, generalized_iso, generalized_aniso, plateau_iso, plateau_aniso"},
          {"kernel_prob", "0.45, 0.25, 0.12, 0.03, 0.12, 0.03"},
          {"betag_range", "0.5, 4"},
          {"betap_range", "1, 2"}})
        sheet.expect("datasets.train." + (key + suffix), value);
}

void importDegradation(OptionSheet& sheet)
{
    sheet.set(kDegradation.spec.key, "real-esrgan");
    importRound(sheet, kFirstRound, {});
    importRound(sheet, kSecondRound, "2");
    sheet.copy("second_blur_prob", kSecondRound.blurChance.spec.key);
    sheet.copy("datasets.train.final_sinc_prob", kFinalSincChance.spec.key);
    const QString sharpens = sheet.flag("l1_gt_usm").value_or(sheet.flag("gt_usm").value_or(false)) ? "True" : "False";
    sheet.set(kSharpen.spec.key, sharpens);
    sheet.expect("percep_gt_usm", sharpens);
    sheet.expect("gan_gt_usm", "False");
    sheet.drop("queue_size", Message("Each sample is degraded on its own, so a batch needs no pool to be varied."));
}

void importDatasets(OptionSheet& sheet, bool degrades)
{
    const auto copyPath = [&](const QString& key, const char* setting) {
        const QString folder = sheet.path(key);
        sheet.set(setting, folder, key);
        if (folder.endsWith(".lmdb"))
            sheet.tell(
                key,
                Message("Stoker reads no LMDB, and needs none. Name the folder of pictures in %1.", QString(setting)),
                Severity::Warning);
    };
    copyPath("datasets.train.dataroot_gt", "data.train");
    if (!degrades) {
        copyPath("datasets.train.dataroot_lq", "data.inputs");
        if (const QString root = sheet.text("datasets.train.dataroot_lq");
            !root.isEmpty() && root == sheet.text("datasets.train.dataroot_gt"))
            sheet.tell("datasets.train.meta_info",
                       Message("Stoker pairs files by name, and reads no list of pairs. Set data.train and data.inputs "
                               "to the two folders that it names."),
                       Severity::Warning);
    }
    const QString validation = sheet.keys("datasets.val").value(0).section(u'.', 0, 1);
    copyPath(validation + ".dataroot_gt", "data.validation");
    copyPath(validation + ".dataroot_lq", "data.validation_inputs");
    sheet.copy("datasets.train.gt_size", "data.crop");
    sheet.copy("gt_size", "data.crop");
    sheet.copy("datasets.train.batch_size_per_gpu", "train.batch");

    const bool flips =
        sheet.flag("datasets.train.use_hflip").value_or(sheet.flag("datasets.train.use_flip").value_or(false));
    const bool turns = sheet.flag("datasets.train.use_rot").value_or(false);
    sheet.set("data.augment", flips || turns ? "true" : "false");
    if (flips != turns)
        sheet.tell("datasets.train.use_rot", Message("Stoker flips and turns, or does neither (data.augment)."));
    for (const QString& set : {QString("datasets.train"), validation}) {
        for (const char* key : {".meta_info", ".meta_info_file"})
            sheet.drop(set + key,
                       Message("Stoker takes every picture in the folder. To take only some, name a list of them."));
        sheet.drop(set + ".filename_tmpl", Message("Stoker finds the rule that pairs the names."));
        for (const char* key : {".name", ".type", ".io_backend", ".use_shuffle", ".num_worker_per_gpu",
                                ".dataset_enlarge_ratio", ".prefetch_mode", ".pin_memory"})
            sheet.drop(set + key, Message("The loader sets itself up."));
    }
    for (const QString& key : sheet.keys("datasets.")) {
        if (const QString set = key.section(u'.', 0, 1); set != "datasets.train" && set != validation)
            sheet.drop(set, Message("A run validates on one set. Score others with `stoker eval`."));
    }
}

void importHousekeeping(OptionSheet& sheet, engine::ImportedSettings& result)
{
    result.weights = sheet.path("path.pretrain_network_g");
    const bool readsDiscriminator =
        !sheet.keys("train.gan_opt.").isEmpty() && sheet.text("network_d.type") == "UNetDiscriminatorSN";
    if (readsDiscriminator)
        result.discriminator = sheet.path("path.pretrain_network_d");
    else if (!sheet.text("path.pretrain_network_d").isEmpty())
        sheet.tell("path.pretrain_network_d", Message("Dropped. Only a U-Net discriminator's file can be loaded."),
                   Severity::Warning);
    const Message loading("This is Load weights, which is no part of a recipe. It is given when the run starts.");
    if (!result.weights.isEmpty())
        sheet.tell("path.pretrain_network_g", loading);
    if (!result.discriminator.isEmpty())
        sheet.tell("path.pretrain_network_d", loading);
    if (!result.weights.isEmpty() && sheet.text("path.param_key_g") == "params") {
        sheet.tell("path.param_key_g",
                   Message("Dropped. If the file has params_ema too, Stoker takes that. To start from params, export "
                           "it first with --raw-weights."),
                   Severity::Warning);
    }
    if (!sheet.text("path.resume_state").isEmpty())
        sheet.tell("path.resume_state",
                   Message("Dropped. It meant Resume, but BasicSR's state files cannot be resumed here. Load the "
                           "weights of the net_g and net_d files of that step."),
                   Severity::Warning);
    if (!result.weights.isEmpty() && !sheet.flag("path.strict_load_g").value_or(true))
        sheet.tell("path.strict_load_g",
                   Message("Dropped. Stoker loads all of a network or refuses it, so the file must be of this scale."),
                   Severity::Warning);
    sheet.drop("path",
               Message("Stoker finds the weights in a file by itself, and keeps a run's files in the workspace."));
    sheet.copy("val.val_freq", "validation.every_steps");
    sheet.drop("val", Message("Validation gives PSNR and SSIM on the Y channel, and previews."));
    for (const char* setting : {"checkpoint.every_steps", "checkpoint.milestone_every"})
        sheet.copy("logger.save_checkpoint_freq", setting);
    sheet.drop("logger", Message("Stoker records every step."));
    sheet.drop("name", Message("Name the run with --name."));
    for (const char* key : {"num_gpu", "dist_params", "find_unused_parameters"})
        sheet.drop(key, Message("A run trains on one device, with the batch of one GPU."));
}

} // namespace

std::optional<engine::ImportedSettings> importBasicSr(const QString& text, const QString& path, const Schema& schema)
{
    static const QRegularExpression generator(R"(^\s*network_g\s*:)", QRegularExpression::MultilineOption);
    if (!text.contains(generator))
        return std::nullopt;
    OptionSheet sheet(formats::parseYamlOptions(text, path), path, schema);
    const QString model = sheet.text("model_type");
    if (!QStringList{"SRModel", "SRGANModel", "ESRGANModel", "RealESRNetModel", "RealESRGANModel"}.contains(model))
        sheet.tell("model_type", Message("Stoker does not know “%1”, and goes by the other options.", model),
                   Severity::Warning);
    const bool isGan = !sheet.keys("train.gan_opt.").isEmpty();
    const bool degrades = sheet.flag("high_order_degradation").value_or(model.startsWith("RealESR"));
    engine::ImportedSettings result{model.startsWith("RealESR") ? "Real-ESRGAN" : "BasicSR",
                                    isGan ? "esrgan" : "compact"};

    importGenerator(sheet);
    if (isGan)
        importDiscriminator(sheet, model);
    importPixelLoss(sheet);
    importPerceptualLoss(sheet);
    if (sheet.keys("train.").isEmpty()) {
        sheet.set("loss.l1", 1);
        sheet.tell(
            "train",
            Message(
                "This file is for testing, so the recipe has only its network. To test a model, use `stoker eval`."),
            Severity::Warning);
    }
    importOptimiser(sheet);
    if (degrades)
        importDegradation(sheet);
    for (const char* key : {"l1_gt_usm", "percep_gt_usm", "gan_gt_usm", "gt_usm"})
        sheet.expect(key, degrades ? sheet.text(key) : "False");
    importDatasets(sheet, degrades);
    importHousekeeping(sheet, result);
    return std::move(sheet).finish(std::move(result));
}

} // namespace stoker::upscale
