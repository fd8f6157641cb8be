#include "tasks/segment/MaskCoding.h"

#include "core/Error.h"
#include "formats/PngWriter.h"
#include "tasks/segment/SegmentSettings.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace stoker::segment {
namespace {

bool hasPalette(const MaskCoding& coding)
{
    return std::ranges::all_of(coding.classes, [](const MaskValue& value) { return value.index >= 0; });
}

/// Black for the first, then Okabe and Ito's, which the colour-blind can tell apart, and then any.
cv::Vec3b colourOfPlace(std::size_t place)
{
    static const std::array<cv::Vec3b, 8> kFirst{{{0, 0, 0},
                                                  {230, 159, 0},
                                                  {86, 180, 233},
                                                  {204, 121, 167},
                                                  {0, 158, 115},
                                                  {240, 228, 66},
                                                  {0, 114, 178},
                                                  {213, 94, 0}}};
    if (place < kFirst.size())
        return kFirst.at(place);
    constexpr float kGoldenAngle = 137.5F;
    cv::Mat3f pixel(
        1, 1,
        cv::Vec3f(std::fmod(kGoldenAngle * static_cast<float>(place), 360.0F), 0.8F, place % 2 == 0 ? 1.0F : 0.7F));
    cv::cvtColor(pixel, pixel, cv::COLOR_HSV2RGB);
    return pixel(0, 0) * 255;
}

} // namespace

QStringList textsOf(const std::vector<MaskValue>& values)
{
    QStringList texts;
    for (const MaskValue& value : values)
        texts << value.text();
    return texts;
}

std::vector<MaskValue> MaskCoding::parse(const Settings& settings, const Setting<QStringList>& list)
{
    std::vector<MaskValue> values;
    for (const QString& text : settings[list]) {
        const std::optional<MaskValue> value = MaskValue::parse(text);
        if (!value)
            throw UsageError(
                Message(
                    "%1 must hold numbers from 0 to 65535 or colours like #ff0000, with commas between them, not “%2”.",
                    list.spec.key, text),
                list.spec.key);
        values.push_back(*value);
    }
    return values;
}

MaskCoding MaskCoding::of(const Settings& settings)
{
    return {parse(settings, kClassValues), parse(settings, kIgnoredValues), settings[kBlurredMasks]};
}

Settings MaskCoding::toSettings() const
{
    Settings settings;
    settings.set(kClassValues, textsOf(classes));
    settings.set(kIgnoredValues, textsOf(ignored));
    settings.set(kBlurredMasks, isBlurred);
    return settings;
}

std::optional<uchar> MaskCoding::labelOf(const MaskValue& value) const
{
    // Programs that shrink files reorder palettes, so a colour says more than an index alone.
    const std::array<std::function<bool(const MaskValue&)>, 3> likenesses{
        [&](const MaskValue& known) { return known == value; },
        [&](const MaskValue& known) { return known.code == value.code; },
        [&](const MaskValue& known) { return !isBlurred && known.number() == value.number(); }};
    for (const auto& isLike : likenesses) {
        if (const auto found = std::ranges::find_if(classes, isLike); found != classes.end())
            return static_cast<uchar>(found - classes.begin());
        if (std::ranges::any_of(ignored, isLike))
            return kNoClass;
    }
    if (!isBlurred)
        return std::nullopt;
    // Between two classes of many may lie the colour of a third.
    constexpr int kMostBlur = 32;
    const auto nearest =
        std::ranges::min_element(classes, {}, [&](const MaskValue& known) { return known.distanceTo(value); });
    const bool isSure = (classes.size() == 2 && ignored.empty()) || nearest->distanceTo(value) <= kMostBlur;
    return isSure ? static_cast<uchar>(nearest - classes.begin()) : kNoClass;
}

cv::Mat1b MaskCoding::labelsOf(const Mask& mask, bool* hasStrays) const
{
    std::unordered_map<int, uchar> known;
    cv::Mat1b labels(mask.keys.size());
    uchar label = kNoClass;
    for (int y = 0; y < labels.rows; ++y) {
        const int* keys = mask.keys[y];
        for (int x = 0; x < labels.cols; ++x) {
            if (x == 0 || keys[x] != keys[x - 1]) {
                const auto [entry, isNew] = known.try_emplace(keys[x]);
                if (isNew) {
                    const std::optional<uchar> found = labelOf(mask.valueOf(keys[x]));
                    entry->second = found.value_or(kNoClass);
                    if (!found && hasStrays)
                        *hasStrays = true;
                }
                label = entry->second;
            }
            labels(y, x) = label;
        }
    }
    return labels;
}

void MaskCoding::write(const cv::Mat1b& labels, QIODevice& output) const
{
    const bool isGrey = hasPalette(*this) || std::ranges::all_of(classes, &MaskValue::isGrey);
    const bool isDeep = isGrey && std::ranges::max(classes, {}, &MaskValue::number).number() > UCHAR_MAX;
    std::vector<cv::Vec3b> palette(hasPalette(*this) ? UCHAR_MAX + 1 : 0);
    cv::Mat table = cv::Mat::zeros(1, UCHAR_MAX + 1, !isGrey ? CV_8UC3 : isDeep ? CV_16U : CV_8U);
    for (int label = 0; const MaskValue& value : classes) {
        table.col(label++) = isGrey ? cv::Scalar(value.number()) : cv::Scalar(value.colour());
        if (!palette.empty())
            palette[value.index] = value.colour();
    }
    formats::PngWriter png(output, labels.size(), table.type(), {}, palette);
    cv::Mat row;
    cv::Mat pixels;
    for (int y = 0; y < labels.rows; ++y) {
        cv::merge(std::vector<cv::Mat>(table.channels(), labels.row(y)), row);
        cv::LUT(row, table, pixels);
        png.write(pixels);
    }
}

Message MaskCoding::describeKind() const
{
    if (hasPalette(*this))
        return Message("a palette");
    if (!std::ranges::all_of(classes, &MaskValue::isGrey))
        return Message("colours");
    if (classes.size() == 2 && classes[1].code - classes[0].code != 1)
        return Message("%1 and %2", classes[0].text(), classes[1].text());
    return classes.back().code - classes.front().code < 2 * std::ssize(classes) ? Message("indices")
                                                                                : Message("grey levels");
}

std::vector<cv::Vec3b> MaskCoding::colours() const
{
    const bool hasColours = !std::ranges::all_of(classes, &MaskValue::isGrey);
    std::vector<cv::Vec3b> colours;
    for (const MaskValue& value : classes)
        colours.push_back(hasColours ? value.colour() : colourOfPlace(colours.size()));
    return colours;
}

} // namespace stoker::segment
