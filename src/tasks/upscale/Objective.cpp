#include "tasks/upscale/Objective.h"

#include "core/Error.h"
#include "data/Images.h"
#include "engine/OwnNetwork.h"
#include "engine/Schedule.h"
#include "engine/ScheduleSettings.h"
#include "nn/ImageScores.h"
#include "nn/Losses.h"
#include "nn/kernels/Distance.h"
#include "tasks/upscale/Discriminators.h"
#include "tasks/upscale/ImagePair.h"
#include "tasks/upscale/LossSettings.h"
#include "tasks/upscale/UpscaleSettings.h"

namespace stoker::upscale {
namespace {

constexpr auto kOutputKey = "output";

void checkCrop(const Settings& settings, const Upscaler& upscaler)
{
    const QString& key = kCrop.spec.key;
    // An own network has been tried on the crop itself.
    const int grain = settings[engine::kModelFile].isEmpty() ? upscaler.tiling.grain : 1;
    if (const int multiple = scaleOf(settings) * grain; settings[kCrop] % multiple != 0)
        throw UsageError(Message("This network needs %1 to be a multiple of %2.", key, multiple), key);
    if (settings[kSsimWeight] > 0 && settings[kCrop] < nn::kSsimWindow)
        throw UsageError(Message("The SSIM loss needs %1 to be at least %2.", key, nn::kSsimWindow), key);
}

} // namespace

Objective::Objective(const Upscaler& upscaler, const Settings& settings, const at::Generator& generator)
    : m_upscaler(upscaler.network)
    , m_content{{"l1", settings[kL1Weight], std::bind_front(nn::meanDistance, nn::Distance::Absolute)},
                {"mse", settings[kMseWeight], std::bind_front(nn::meanDistance, nn::Distance::Squared)},
                {"charbonnier", settings[kCharbonnierWeight],
                 std::bind_front(nn::meanDistance, nn::Distance::Charbonnier)},
                {"ssim", settings[kSsimWeight], nn::ssimLoss}}
    , m_adversarialWeight(settings[kAdversarialWeight])
    , m_isRelativistic(settings[kAdversarialKind] == "relativistic")
    , m_discriminatorRate(settings[kDiscriminatorRate])
{
    checkCrop(settings, upscaler);
    std::erase_if(m_content, [](const ContentLoss& loss) { return loss.weight == 0; });
    if (settings[kPerceptualWeight] > 0)
        m_content.push_back({"perceptual", settings[kPerceptualWeight], m_perceptual.emplace(settings)});
    if (m_content.empty()) {
        throw UsageError(Message("No loss compares the output with its original, which leaves nothing to learn from. "
                                 "Raise %1, %2 or %3.",
                                 kL1Weight.spec.key, kMseWeight.spec.key, kPerceptualWeight.spec.key),
                         kL1Weight.spec.key);
    }
    if (m_adversarialWeight == 0)
        return;
    if (engine::Schedule(settings).needsScores()) {
        const QString& key =
            settings[engine::kEarlyStop] > 0 ? engine::kEarlyStop.spec.key : engine::kScheduleKind.spec.key;
        throw UsageError(
            Message("PSNR and SSIM favour blur, and fall as a GAN learns texture, so they must not stop or steer it. "
                    "Leave %1 as the recipe has it, and choose among the milestones by eye.",
                    key),
            key);
    }
    m_discriminator = buildDiscriminator(settings, generator);
}

std::vector<engine::Network> Objective::networks() const
{
    std::vector<engine::Network> all{{kGenerator, m_upscaler}};
    if (m_discriminator)
        all.push_back({.name = engine::kDiscriminator, .module = m_discriminator, .rateFactor = m_discriminatorRate});
    if (m_perceptual)
        all.push_back({"vgg19", m_perceptual->network(), engine::NetworkRole::Fixed});
    return all;
}

engine::StepPlan Objective::plan() const
{
    engine::StepPlan plan{.updates = {}, .capturable = m_upscaler->isCapturable(), .divisible = true};
    if (m_discriminator)
        plan.updates.push_back(
            {engine::kDiscriminator, [this](data::Tensors& batch) { return discriminatorLosses(batch); }});
    plan.updates.push_back({kGenerator, [this](data::Tensors& batch) { return upscalerLosses(batch); },
                            m_discriminator ? engine::BatchUse::Shared : engine::BatchUse::Fresh});
    return plan;
}

Settings Objective::environment() const
{
    Settings values;
    if (m_perceptual)
        values.set("vgg19", m_perceptual->hash());
    return values;
}

at::Tensor Objective::outputFor(data::Tensors& batch) const
{
    if (!batch.contains(kOutputKey))
        batch[kOutputKey] = m_upscaler->forward(data::toUnitRange(batch.at(kInputKey)));
    return batch[kOutputKey];
}

engine::LossTerms Objective::upscalerLosses(data::Tensors& batch) const
{
    const at::Tensor output = outputFor(batch);
    const at::Tensor target = data::toUnitRange(batch.at(batch.contains(kTargetKey) ? kTargetKey : kOriginalKey));
    engine::LossTerms terms;
    for (const ContentLoss& loss : m_content)
        terms.push_back({loss.name, loss.measure(output, target), loss.weight});
    if (!m_discriminator)
        return terms;

    const at::Tensor judged = m_discriminator->forward(output);
    const auto judgeOriginals = [&] {
        const at::NoGradGuard noGrad;
        return m_discriminator->forward(data::toUnitRange(batch.at(kOriginalKey)));
    };
    terms.push_back({"adversarial",
                     m_isRelativistic ? nn::relativisticLoss(judged, judgeOriginals()) : nn::foolingLoss(judged),
                     m_adversarialWeight});
    return terms;
}

engine::LossTerms Objective::discriminatorLosses(data::Tensors& batch) const
{
    const at::Tensor real = m_discriminator->forward(data::toUnitRange(batch.at(kOriginalKey))).to(at::kFloat);
    const at::Tensor fake = m_discriminator->forward(outputFor(batch).detach()).to(at::kFloat);
    // How sure it is that each is real. A relativistic one only knows which is more so.
    const auto belief = [&](const at::Tensor& logits, const at::Tensor& others) {
        return (m_isRelativistic ? logits - others.mean() : logits).sigmoid().mean();
    };
    return {{"discriminator", m_isRelativistic ? nn::relativisticLoss(real, fake) : nn::logisticLoss(real, fake)},
            {"d_real", belief(real, fake), 0},
            {"d_fake", belief(fake, real), 0}};
}

} // namespace stoker::upscale
