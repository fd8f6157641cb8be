#pragma once

#include "data/FileList.h"

namespace stoker::data {

/// In the order of their names as QStrings, which hold no NUL. The copies lie in memory in that order too, which makes
/// each later pass over a million names far quicker.
[[nodiscard]] std::vector<DataFile> sortedByName(const std::vector<DataFile>& files);

} // namespace stoker::data
