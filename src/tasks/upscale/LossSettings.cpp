#include "tasks/upscale/LossSettings.h"

namespace stoker::upscale {

const Setting<double> kL1Weight{{
    .key = "loss.l1",
    .label = Message("L1 weight"),
    .help = Message("The weight of the mean absolute error, on pixels from 0 to 1."),
    .type = SettingType::Number,
    .defaultValue = 1.0,
    .minimum = 0,
    .maximum = 1e6,
}};

const Setting<double> kMseWeight{{
    .key = "loss.mse",
    .label = Message("MSE weight"),
    .help = Message("The weight of the mean squared error, on pixels from 0 to 1."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e6,
}};

const Setting<double> kCharbonnierWeight{{
    .key = "loss.charbonnier",
    .label = Message("Charbonnier weight"),
    .help = Message("The weight of an L1 loss that is smooth at zero."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e6,
}};

const Setting<double> kSsimWeight{{
    .key = "loss.ssim",
    .label = Message("SSIM weight"),
    .help = Message("The weight of 1 less the structural similarity."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e6,
}};

const Setting<double> kPerceptualWeight{{
    .key = "loss.perceptual",
    .label = Message("Perceptual weight"),
    .help = Message("The weight of the difference in VGG19's features."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e6,
}};

const Setting<QString> kPerceptualLayers{{
    .key = "loss.perceptual_layers",
    .label = Message("Perceptual layers"),
    .help = Message("Which of VGG19's features are compared."),
    .type = SettingType::Choice,
    .defaultValue = QString("vgg54"),
    .choices = {{"vgg22", Message("VGG22 (SRGAN, shallow)")},
                {"vgg54", Message("VGG54 (SRGAN, deep)")},
                {"esrgan", Message("conv5_4 before ReLU (ESRGAN)")},
                {"real-esrgan", Message("Five layers (Real-ESRGAN)")}},
    .idleWhen = {{"loss.perceptual", "0"}},
}};

const Setting<QString> kVggFile{{
    .key = "loss.vgg_file",
    .label = Message("VGG19 file"),
    .help = Message("torchvision's vgg19-dcbb9e9d.pth. Leave it empty to look in PyTorch's hub cache."),
    .type = SettingType::File,
    .defaultValue = QString(),
    .level = SettingLevel::Basic,
    .onResume = OnResume::MayChange,
    .idleWhen = {{"loss.perceptual", "0"}},
}};

const Setting<double> kAdversarialWeight{{
    .key = "loss.adversarial",
    .label = Message("Adversarial weight"),
    .help = Message("The weight of fooling a discriminator, which trains beside the network; 0 has none."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e6,
}};

const Setting<QString> kAdversarialKind{{
    .key = "loss.adversarial_kind",
    .label = Message("Adversarial loss"),
    .help = Message("The logistic loss judges each picture alone, and the relativistic one against the other side."),
    .type = SettingType::Choice,
    .defaultValue = QString("logistic"),
    .choices = {{"logistic", Message("Logistic (SRGAN, Real-ESRGAN)")},
                {"relativistic", Message("Relativistic (ESRGAN)")}},
    .idleWhen = {{"loss.adversarial", "0"}},
}};

const Setting<QString> kDiscriminatorNetwork{{
    .key = "discriminator.network",
    .label = Message("Discriminator"),
    .help = Message("SRGAN's judges a whole crop, and is tied to its size. The U-Net judges each pixel."),
    .type = SettingType::Choice,
    .defaultValue = QString("unet"),
    .choices = {{"srgan", Message("SRGAN's")}, {"unet", Message("U-Net with spectral norm")}},
    .idleWhen = {{"loss.adversarial", "0"}},
}};

const Setting<qint64> kDiscriminatorWidth{{
    .key = "discriminator.width",
    .label = Message("Discriminator width"),
    .help = Message("Channels in its first layer."),
    .type = SettingType::Integer,
    .defaultValue = qint64{64},
    .minimum = 2,
    .maximum = 256,
    .unit = Message("channels"),
    .idleWhen = {{"loss.adversarial", "0"}},
}};

const Setting<double> kDiscriminatorRate{{
    .key = "optimizer.discriminator_factor",
    .label = Message("Discriminator rate"),
    .help = Message("Its learning rate, as a multiple of the run's."),
    .type = SettingType::Number,
    .defaultValue = 1.0,
    .minimum = 0,
    .maximum = 1000,
    .onResume = OnResume::MayChange,
    .idleWhen = {{"loss.adversarial", "0"}},
}};

Schema lossSettings()
{
    return Schema::of(kL1Weight, kMseWeight, kCharbonnierWeight, kSsimWeight, kPerceptualWeight, kPerceptualLayers,
                      kVggFile, kAdversarialWeight, kAdversarialKind, kDiscriminatorNetwork, kDiscriminatorWidth,
                      kDiscriminatorRate);
}

} // namespace stoker::upscale
