#pragma once

#include "tasks/classify/LabelledFile.h"

namespace stoker::classify {

/// Adds the pictures of a folder or a list file, each labelled by the first folder that it lies in. Where there is no
/// such folder, the whole is one class, of its own folder's name.
void readClassFolders(const QString& location, const QString& field, LabelledFiles& listing, const Progress& progress);

/// The parts of a data set that comes in train/, val/ and test/. Each may be empty.
struct Splits {
    QString training = {};
    QString validation = {};
    QString test = {};
};

/// The part that a name like "train" or "seg_test" stands for, or null.
[[nodiscard]] QString Splits::*splitCalled(const QString& name);
[[nodiscard]] Splits splitsIn(const QString& folder);

} // namespace stoker::classify
