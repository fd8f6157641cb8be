#pragma once

#include "engine/Model.h"
#include "tasks/upscale/Networks.h"
#include "tasks/upscale/PerceptualLoss.h"

namespace stoker::upscale {

inline constexpr auto kGenerator = "generator";

/// What an upscaler learns from: its losses, and the networks that those need.
class Objective {
public:
    /// Throws Error if the settings leave nothing to learn from or do not go together, or if VGG19 cannot be read.
    Objective(const Upscaler& upscaler, const Settings& settings, const at::Generator& generator);

    [[nodiscard]] std::vector<engine::Network> networks() const;
    /// It refers to this. With a discriminator, that is updated first, and then the upscaler from the same output.
    [[nodiscard]] engine::StepPlan plan() const;
    [[nodiscard]] Settings environment() const;

private:
    struct ContentLoss {
        QString name;
        double weight = 0;
        std::function<at::Tensor(const at::Tensor& output, const at::Tensor& target)> measure;
    };

    [[nodiscard]] at::Tensor outputFor(data::Tensors& batch) const;
    [[nodiscard]] engine::LossTerms upscalerLosses(data::Tensors& batch) const;
    [[nodiscard]] engine::LossTerms discriminatorLosses(data::Tensors& batch) const;

    nn::LayerPointer m_upscaler;
    std::vector<ContentLoss> m_content;
    std::optional<PerceptualLoss> m_perceptual;
    nn::LayerPointer m_discriminator; ///< May be null.
    double m_adversarialWeight;
    bool m_isRelativistic;
    double m_discriminatorRate;
};

} // namespace stoker::upscale
