#pragma once

#include "core/Finding.h"
#include "core/Message.h"
#include "core/Progress.h"

#include <QStringList>

namespace stoker::data {

/// A million of these share their few folders.
struct DataFile {
    QString folder;   ///< The one that was named, ending in a slash.
    QString name;     ///< Its path inside that, so the same wherever the folder lies.
    qint64 bytes = 0; ///< 0 also if it is no regular file that may be read.

    [[nodiscard]] QString path() const { return folder + name; }
};

/// Which files in a folder are data.
struct FileKind {
    std::function<bool(const QString& fileName)> matches;
    Message plural; ///< "images (PNG, JPEG)".
    /// Knows one under any other name by its first kSniffedBytes, if that is possible.
    std::function<bool(const QByteArray& start)> recognises = {};
    QStringList unreadExtensions = {}; ///< Of formats that hold such data and are not read, which deserves a warning.
};

inline constexpr int kMaxFolderDepth = 64;
inline constexpr qsizetype kSniffedBytes = 32;

/// The files of that kind in each folder and below it, or named in each list file, sorted by name; and each file that
/// is named directly. Hidden files and systems' side files are left out; links are followed, and no folder is read
/// twice. Throws Error, with `field`, for a location that is missing, cannot be read or holds no such file. A
/// subfolder that cannot be read, and a name that is not UTF-8, get a warning in `skipped`.
[[nodiscard]] std::vector<DataFile> listFiles(const QStringList& locations, const FileKind& kind, const QString& field,
                                              const Progress& progress, Findings* skipped = nullptr);

/// The files at these sorted, absolute paths, named from the deepest folder that holds all that exist. So a
/// list and its folder give the same set. Their sizes are not measured.
[[nodiscard]] std::vector<DataFile> nameTogether(const QStringList& paths);
void measureSizes(std::vector<DataFile>& files, const Progress& progress);

/// Changes when a file is added, removed, renamed or changes its size, but not when the folder is moved or copied.
[[nodiscard]] QString fingerprint(const std::vector<DataFile>& files);

/// Which of `files` are held out for validation: about `share` of them, chosen by name alone, so that adding files
/// moves none. Only a set too small for that rule to put a file on each side has one moved over.
[[nodiscard]] std::vector<bool> holdOut(const std::vector<DataFile>& files, double share);

} // namespace stoker::data
