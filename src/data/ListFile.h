#pragma once

#include <QStringList>

namespace stoker::data {

inline constexpr qint64 kMaxListFileBytes = qint64{1} << 30;

/// Whether the name ends in .flist, .lst or .txt.
[[nodiscard]] bool isListFile(const QString& path);

/// The absolute paths in a file that has one on each line. Blank lines, lines that begin with # and quotes around a
/// path are passed over. Relative paths start at the list's folder; if they lead nowhere from there, at a folder above
/// it. Throws Error naming the file.
[[nodiscard]] QStringList readListFile(const QString& path);

} // namespace stoker::data
