#pragma once

#include "core/Finding.h"
#include "core/Settings.h"
#include "data/FileList.h"

namespace stoker::upscale {

struct PairFile {
    data::DataFile original;
    std::optional<data::DataFile> input = {}; ///< Absent where bicubic makes it.
};

/// The two settings that say where a set lies.
struct PairSource {
    const Setting<QStringList>& originals;
    const Setting<QStringList>& inputs;
};

struct SizeNeeded {
    int side = 0;
    Message purpose; ///< "for a crop (data.crop)".
};

struct PairFiles {
    std::vector<PairFile> usable = {};
    qint64 skipped = 0;
    Findings findings = {}; ///< A warning for each file left out.
};

/// Lists and pairs the images, and reads each one's header. Throws Error if none is usable.
[[nodiscard]] PairFiles findPairFiles(const Settings& settings, const PairSource& source, const SizeNeeded& needed,
                                      const Progress& progress);

} // namespace stoker::upscale
