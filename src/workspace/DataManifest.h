#pragma once

#include "core/Progress.h"

#include <QStringList>

#include <map>

namespace stoker::workspace {

/// What a run remembers of one data file.
struct FileNote {
    qint64 bytes = 0;
    qint64 modifiedNs = 0; ///< Only spares reading a file again. A copy with another time still counts as the same.
    qint64 hashedBytes = 0;
    QString hash = {};
};

/// By a name that does not depend on where the data lies.
using FileNotes = std::map<QString, FileNote>;

struct DataManifest {
    FileNotes training = {};
    FileNotes validation = {};
    // Of a large set, only one file in so many is noted.
    qint64 trainingOneIn = 1;
    qint64 validationOneIn = 1;
};

/// Notes the files at `paths`, by name. Up to 256 MB are hashed in all: whole files if they fit, else parts of each.
/// After `patienceSeconds`, only the ends of each new file are, so that a slow disk does not hold up the start.
[[nodiscard]] FileNotes noteFiles(const std::map<QString, QString>& paths, const FileNotes& earlier,
                                  const Progress& progress, double patienceSeconds = 5);

struct FileChanges {
    QStringList added = {};
    QStringList removed = {};
    QStringList altered = {};

    [[nodiscard]] bool isEmpty() const { return added.isEmpty() && removed.isEmpty() && altered.isEmpty(); }
};

[[nodiscard]] FileChanges compareFiles(const FileNotes& before, const FileNotes& after);

void writeManifest(const QString& path, const DataManifest& manifest);
/// Absent if the file is missing or damaged, which must not keep a run from resuming. Throws NewerFormatError.
[[nodiscard]] std::optional<DataManifest> readManifest(const QString& path);

} // namespace stoker::workspace
