#pragma once

#include "core/Finding.h"
#include "core/Progress.h"
#include "data/FileList.h"
#include "tasks/segment/MaskCoding.h"

namespace stoker::segment {

/// Which values some masks hold.
struct MaskSurvey {
    struct Count {
        qint64 pixels = 0;
        qint64 solid = 0; ///< Those in a square of four alike. Blurred edges have next to none.
    };

    std::map<MaskValue, Count> values = {};
    qint64 masks = 0;
    bool isLossy = false;

    /// Of all of them, or in a large set of an even spread. Masks that cannot be decoded are passed over.
    [[nodiscard]] static MaskSurvey of(const std::vector<data::DataFile>& masks, const Progress& progress);

    /// What the masks mean, as far as `settings` leave that open. Throws Error if they can be no masks.
    [[nodiscard]] MaskCoding detectCoding(const Settings& settings) const;
    /// Of the pixels: that of each class, and last that of stray values.
    [[nodiscard]] std::vector<double> sharesUnder(const MaskCoding& coding) const;
};

} // namespace stoker::segment
