#pragma once

#include "data/Listing.h"

#include <array>

namespace stoker::classify {

struct LabelledFile {
    data::DataFile file;
    QString className;

    [[nodiscard]] std::array<data::DataFile, 1> files() const { return {file}; }
};

using LabelledFiles = data::Listing<LabelledFile>;

} // namespace stoker::classify
