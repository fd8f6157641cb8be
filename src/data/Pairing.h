#pragma once

#include "data/FileList.h"

namespace stoker::data {

struct FilePair {
    DataFile target;
    DataFile input;
};

struct Pairing {
    std::vector<FilePair> pairs = {}; ///< In the order of the targets.
    std::vector<DataFile> loneTargets = {};
    std::vector<DataFile> loneInputs = {};
};

/// Pairs files whose names agree but for the extension, the letter case, an ending that tells the two sides apart, or
/// their subfolders: 0001.png with X4/0001x4.png, a_HR.bmp with a_LR.png. The closest agreement wins, and a name that
/// could mean two files pairs with neither.
[[nodiscard]] Pairing pairByName(const std::vector<DataFile>& targets, const std::vector<DataFile>& inputs);

} // namespace stoker::data
