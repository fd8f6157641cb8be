#include "tasks/upscale/Degradation.h"

#include "core/Error.h"
#include "tasks/upscale/DegradationSettings.h"
#include "tasks/upscale/UpscaleSettings.h"

#include <numbers>

namespace stoker::upscale {
namespace {

data::Range rangeIn(const Settings& settings, const Setting<QString>& setting)
{
    const std::vector<double> ends = toNumbers(settings[setting]);
    if (ends.empty() || ends.size() > 2 || ends.front() > ends.back()) {
        throw UsageError(
            Message("%1 needs the least and the most, as in %2.", setting.spec.key, toText(setting.spec.defaultValue)),
            setting.spec.key);
    }
    return {ends.front(), ends.back()};
}

} // namespace

Degradation::Round::Round(const RoundSettings& round, const Settings& settings)
    : blurChance(settings[round.blurChance])
    , sincChance(settings[round.sincChance])
    , blurSigma(rangeIn(settings, round.blurSigma))
    , resizeChances(toNumbers(settings[round.resizeChances]))
    , resizeRange(rangeIn(settings, round.resizeRange))
    , gaussianChance(settings[round.gaussianChance])
    , greyChance(settings[round.greyChance])
    , noiseSigma(rangeIn(settings, round.noiseSigma))
    , poissonScale(rangeIn(settings, round.poissonScale))
    , jpegQuality(rangeIn(settings, round.jpegQuality))
{
    if (const SettingSpec& spec = round.resizeChances.spec; resizeChances.size() != 3)
        throw UsageError(Message("%1 needs three numbers, as in %2.", spec.key, toText(spec.defaultValue)), spec.key);
}

cv::Mat3f Degradation::Round::spoil(cv::Mat3f image, cv::Size base, Random& random) const
{
    if (random.chance(blurChance)) {
        const int side = data::drawKernelSide(random);
        const double leastCutoff = std::numbers::pi / (side < 13 ? 3 : 5);
        image = data::filtered(image, random.chance(sincChance)
                                          ? data::sincKernel(side, random.uniform(leastCutoff, std::numbers::pi))
                                          : data::drawBlurKernel(side, blurSigma, random));
    }

    const double way = random.uniform(0, resizeChances[0] + resizeChances[1] + resizeChances[2]);
    const double middle = std::clamp(1.0, resizeRange.least, resizeRange.most);
    const double factor = way < resizeChances[0]                      ? random.uniform(middle, resizeRange.most)
                          : way < resizeChances[0] + resizeChances[1] ? random.uniform(resizeRange.least, middle)
                                                                      : 1;
    image = data::resizedAnyhow(image, cv::Size2d(base) * factor, random);

    const auto colour = random.chance(greyChance) ? data::NoiseColour::Grey : data::NoiseColour::Coloured;
    return random.chance(gaussianChance) ? data::withGaussianNoise(image, noiseSigma.draw(random) / 255, colour, random)
                                         : data::withPoissonNoise(image, poissonScale.draw(random), colour, random);
}

cv::Mat3f Degradation::Round::compress(const cv::Mat3f& image, Random& random) const
{
    const int quality = cvRound(jpegQuality.draw(random));
    return quality < 100 ? data::withJpegLoss(image, quality) : image;
}

Degradation::Degradation(const Settings& settings)
    : m_scale(scaleOf(settings))
    , m_sharpens(settings[kSharpen])
    , m_first(kFirstRound, settings)
    , m_finalSincChance(settings[kFinalSincChance])
{
    if (settings[kDegradation] == "real-esrgan")
        m_second.emplace(kSecondRound, settings);
}

std::optional<Degradation> Degradation::of(const Settings& settings)
{
    return settings[kDegradation] == "bicubic" ? std::nullopt : std::optional(Degradation(settings));
}

ImagePair Degradation::apply(const cv::Mat& original, Random& random) const
{
    const cv::Size size = original.size() / m_scale;
    const cv::Mat3f target = m_sharpens ? data::sharpened(data::toFloatImage(original)) : data::toFloatImage(original);
    cv::Mat3f image = m_first.compress(m_first.spoil(target, original.size(), random), random);
    if (!m_second)
        return {data::toByteImage(data::resizedAnyhow(image, size, random)), data::toByteImage(target)};

    image = m_second->spoil(image, size, random);
    const bool compressesFirst = random.chance(0.5);
    if (compressesFirst)
        image = m_second->compress(image, random);
    image = data::resizedAnyhow(image, size, random);
    if (random.chance(m_finalSincChance)) {
        const int side = data::drawKernelSide(random);
        image = data::filtered(image, data::sincKernel(side, random.uniform(std::numbers::pi / 3, std::numbers::pi)));
    }
    return {data::toByteImage(compressesFirst ? image : m_second->compress(image, random)), data::toByteImage(target)};
}

} // namespace stoker::upscale
