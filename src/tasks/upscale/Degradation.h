#pragma once

#include "core/Settings.h"
#include "data/Spoiling.h"
#include "tasks/upscale/ImagePair.h"

namespace stoker::upscale {

struct RoundSettings;

/// Makes inputs by rounds of blur, resize, noise and JPEG, as Wang et al. describe for Real-ESRGAN.
class Degradation {
public:
    /// Absent for plain bicubic. Throws UsageError for a list of the wrong length.
    [[nodiscard]] static std::optional<Degradation> of(const Settings& settings);

    /// The input for an original, and what the model should make of it: the original, perhaps sharpened.
    [[nodiscard]] ImagePair apply(const cv::Mat& original, Random& random) const;

private:
    struct Round {
        Round(const RoundSettings& round, const Settings& settings);

        /// Blur, resize and noise. The new size is a multiple of `base`.
        [[nodiscard]] cv::Mat3f spoil(cv::Mat3f image, cv::Size base, Random& random) const;
        [[nodiscard]] cv::Mat3f compress(const cv::Mat3f& image, Random& random) const;

        double blurChance;
        double sincChance;
        data::Range blurSigma;
        std::vector<double> resizeChances;
        data::Range resizeRange;
        double gaussianChance;
        double greyChance;
        data::Range noiseSigma;
        data::Range poissonScale;
        data::Range jpegQuality;
    };

    explicit Degradation(const Settings& settings);

    int m_scale;
    bool m_sharpens;
    Round m_first;
    std::optional<Round> m_second;
    double m_finalSincChance;
};

} // namespace stoker::upscale
