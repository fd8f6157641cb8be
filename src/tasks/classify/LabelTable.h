#pragma once

#include "core/Settings.h"
#include "tasks/classify/LabelledFile.h"

namespace stoker::classify {

/// Whether the name ends in .csv or .tsv, or is a spreadsheet's; or the file is a .txt with labels after its names.
[[nodiscard]] bool isLabelTable(const QString& path);

/// Adds the pictures that a table names, sorted by name. It finds the header, the two columns and the pictures' folder.
/// A row that cannot be used gets a warning. Throws Error, with `field` or the setting that would settle a doubt.
void readLabelTable(const QString& path, const Settings& settings, const QString& field, LabelledFiles& listing,
                    const Progress& progress);

} // namespace stoker::classify
