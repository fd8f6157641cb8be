#pragma once

#include "core/Settings.h"
#include "tasks/segment/Mask.h"

#include <QIODevice>

namespace stoker::segment {

/// In a picture of labels, each pixel is its class's place, or this.
inline constexpr uchar kNoClass = 255;

/// How masks stand for classes.
struct MaskCoding {
    std::vector<MaskValue> classes = {};
    std::vector<MaskValue> ignored = {};
    bool isBlurred = false; ///< By JPEG or by resizing, so that a pixel takes the nearest class.

    /// Throws UsageError for an item that is no value.
    [[nodiscard]] static std::vector<MaskValue> parse(const Settings& settings, const Setting<QStringList>& list);
    /// The one that a run has stored.
    [[nodiscard]] static MaskCoding of(const Settings& settings);
    [[nodiscard]] Settings toSettings() const;

    /// Absent for a stray value, which is neither a class nor ignored.
    [[nodiscard]] std::optional<uchar> labelOf(const MaskValue& value) const;
    /// Strays get kNoClass, and set `hasStrays` if that is given.
    [[nodiscard]] cv::Mat1b labelsOf(const Mask& mask, bool* hasStrays = nullptr) const;
    /// A PNG file in this coding.
    void write(const cv::Mat1b& labels, QIODevice& output) const;

    /// "indices", "a palette", "colours" or "0 and 255".
    [[nodiscard]] Message describeKind() const;
    /// For each class, one that shows it: the mask's own, if masks have colours.
    [[nodiscard]] std::vector<cv::Vec3b> colours() const;
};

[[nodiscard]] QStringList textsOf(const std::vector<MaskValue>& values);

} // namespace stoker::segment
