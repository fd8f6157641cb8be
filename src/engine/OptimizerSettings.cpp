#include "engine/OptimizerSettings.h"

namespace stoker::engine {
namespace {

const Setting<QString> kOptimizer{{
    .key = "optimizer.kind",
    .label = Message("Optimiser"),
    .help =
        Message("SGD wants a far higher learning rate than the others, such as 0.05, and a weight decay near 5e-4."),
    .type = SettingType::Choice,
    .defaultValue = QString("adam"),
    .choices = {{"adam", Message("Adam")},
                {"adamw", Message("AdamW")},
                {"sgd", Message("SGD")},
                {"rmsprop", Message("RMSProp")}},
}};

const Setting<double> kWeightDecay{{
    .key = "optimizer.weight_decay",
    .label = Message("Weight decay"),
    .help = Message("Draws the weights towards zero, but no biases or scales of normalisation; 0 is off."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 10,
    .onResume = OnResume::MayChange,
}};

const Setting<double> kMomentum{{
    .key = "optimizer.momentum",
    .label = Message("Momentum"),
    .help = Message("How much of its last update SGD or RMSProp keeps."),
    .type = SettingType::Number,
    .defaultValue = 0.9,
    .minimum = 0,
    .maximum = 0.9999,
    .idleWhen = {{"optimizer.kind", "adam"}, {"optimizer.kind", "adamw"}},
}};

const Setting<bool> kNesterov{{
    .key = "optimizer.nesterov",
    .label = Message("Nesterov"),
    .help = Message("Let SGD look ahead along its momentum."),
    .type = SettingType::Flag,
    .defaultValue = false,
    .idleWhen = {{"optimizer.kind", "adam"}, {"optimizer.kind", "adamw"}, {"optimizer.kind", "rmsprop"}},
}};

const Setting<double> kBeta1{{
    .key = "optimizer.beta1",
    .label = Message("Adam β1"),
    .help = Message("How slowly Adam's mean of the gradients forgets."),
    .type = SettingType::Number,
    .defaultValue = 0.9,
    .minimum = 0,
    .maximum = 0.9999,
    .idleWhen = {{"optimizer.kind", "sgd"}, {"optimizer.kind", "rmsprop"}},
}};

const Setting<double> kBeta2{{
    .key = "optimizer.beta2",
    .label = Message("Adam β2"),
    .help = Message("How slowly Adam's mean of the squared gradients forgets."),
    .type = SettingType::Number,
    .defaultValue = 0.999,
    .minimum = 0,
    .maximum = 0.999999,
    .idleWhen = {{"optimizer.kind", "sgd"}, {"optimizer.kind", "rmsprop"}},
}};

const Setting<double> kSquareDecay{{
    .key = "optimizer.rms_decay",
    .label = Message("RMSProp decay"),
    .help = Message("How slowly RMSProp's mean of the squared gradients forgets."),
    .type = SettingType::Number,
    .defaultValue = 0.9,
    .minimum = 0,
    .maximum = 0.999999,
    .idleWhen = {{"optimizer.kind", "adam"}, {"optimizer.kind", "adamw"}, {"optimizer.kind", "sgd"}},
}};

const Setting<double> kEpsilon{{
    .key = "optimizer.epsilon",
    .label = Message("Optimiser’s ε"),
    .help = Message("Keeps Adam and RMSProp from dividing by zero."),
    .type = SettingType::Number,
    .defaultValue = 1e-8,
    .minimum = 1e-20,
    .maximum = 1,
    .idleWhen = {{"optimizer.kind", "sgd"}},
}};

const Setting<double> kClipNorm{{
    .key = "optimizer.clip_norm",
    .label = Message("Gradient length"),
    .help = Message("A network's gradient is scaled down to at most this length; 0 is off."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e9,
    .onResume = OnResume::MayChange,
}};

const Setting<double> kClipEachNorm{{
    .key = "optimizer.clip_each_norm",
    .label = Message("Gradient length by tensor"),
    .help = Message("The gradient of each tensor of weights is scaled down to at most this length; 0 is off."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e9,
    .onResume = OnResume::MayChange,
}};

const Setting<double> kClipValue{{
    .key = "optimizer.clip_value",
    .label = Message("Gradient limit"),
    .help = Message("Each element of a gradient is first cut to plus or minus this; 0 is off."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e9,
    .onResume = OnResume::MayChange,
}};

} // namespace

Schema optimizerSettings()
{
    return Schema::of(kOptimizer, kWeightDecay, kMomentum, kNesterov, kBeta1, kBeta2, kSquareDecay, kEpsilon, kClipNorm,
                      kClipEachNorm, kClipValue);
}

nn::OptimizerOptions optimizerOptions(const Settings& settings)
{
    const QString kind = settings[kOptimizer];
    return {.kind = kind == "sgd"       ? nn::OptimizerKind::Sgd
                    : kind == "rmsprop" ? nn::OptimizerKind::RmsProp
                    : kind == "adamw"   ? nn::OptimizerKind::AdamW
                                        : nn::OptimizerKind::Adam,
            .beta1 = settings[kBeta1],
            .beta2 = settings[kBeta2],
            .epsilon = settings[kEpsilon],
            .clipValue = settings[kClipValue],
            .clipEachNorm = settings[kClipEachNorm],
            .clipNorm = settings[kClipNorm],
            .weightDecay = settings[kWeightDecay],
            .momentum = settings[kMomentum],
            .squareDecay = settings[kSquareDecay],
            .isNesterov = settings[kNesterov]};
}

} // namespace stoker::engine
