#pragma once

#include "core/Finding.h"
#include "core/Progress.h"
#include "data/FileList.h"
#include "tasks/segment/MaskCoding.h"
#include "tasks/segment/MaskStyle.h"

namespace stoker::segment {

/// Which values some masks hold.
struct MaskSurvey {
    ValueCounts values = {};
    /// Why some masks are coded unlike the rest, by their paths. Their values are not counted.
    std::map<QString, Message> oddOnes = {};
    qint64 masks = 0;
    bool isLossy = false;

    /// Of all of them, or in a large set of an even spread. Masks that cannot be decoded are passed over.
    [[nodiscard]] static MaskSurvey of(const std::vector<data::DataFile>& masks, const Progress& progress);

    /// What the masks mean, as far as `settings` leave that open. Throws Error if they can be no masks.
    [[nodiscard]] MaskCoding detectCoding(const Settings& settings) const;
    /// Warnings of what `data.ignore` probably does not mean to do.
    [[nodiscard]] Findings judgeIgnoring(const MaskCoding& coding, const Settings& settings) const;
    /// Of the pixels: that of each class, and last that of stray values.
    [[nodiscard]] std::vector<double> sharesUnder(const MaskCoding& coding) const;
};

} // namespace stoker::segment
