#pragma once

#include "data/FileList.h"

namespace stoker::data {

/// The files of that kind in `folder` and below it, in no order and without their sizes. See listFiles().
[[nodiscard]] std::vector<DataFile> walkFolder(const QString& folder, const FileKind& kind, const QString& field,
                                               const Progress& progress, Findings& skipped);

[[nodiscard]] Message garbledName(const QString& path);

/// Where systems and file servers keep thumbnails and deleted files.
[[nodiscard]] bool isSideFolder(const QString& name);

} // namespace stoker::data
