#include "data/AugmentSettings.h"

namespace stoker::data {

const Setting<QString> kFlips{{
    .key = "data.flips",
    .label = Message("Flips"),
    .help = Message("Mirror samples at random. Text can take no flips; microscope and aerial pictures can take all."),
    .type = SettingType::Choice,
    .defaultValue = QString("mirror"),
    .choices = {{"none", Message("None")},
                {"mirror", Message("Left and right")},
                {"all", Message("All flips and turns")}},
}};

const Setting<double> kColourJitter{{
    .key = "data.colour_jitter",
    .label = Message("Colour jitter"),
    .help = Message("Change brightness, contrast and saturation at random by up to this share; 0 is off."),
    .type = SettingType::Number,
    .defaultValue = 0.2,
    .minimum = 0,
    .maximum = 1,
}};

} // namespace stoker::data
