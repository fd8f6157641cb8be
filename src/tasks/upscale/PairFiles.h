#pragma once

#include "core/Finding.h"
#include "data/Listing.h"
#include "tasks/upscale/StoredPairs.h"

namespace stoker::upscale {

/// The two settings that say where a set lies.
struct PairSource {
    const Setting<QStringList>& originals;
    const Setting<QStringList>& inputs;
};

using PairFiles = data::Listing<PairFile>;

/// Lists and pairs the images, and screens them. Throws DataError if none is usable.
[[nodiscard]] PairFiles findPairFiles(const Settings& settings, const PairSource& source, const SideRules& sides,
                                      const Progress& progress);

[[nodiscard]] SideRules sidesToScore(const Settings& settings);
[[nodiscard]] SideRules sidesToTrain(const Settings& settings);

} // namespace stoker::upscale
