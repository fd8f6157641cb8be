#pragma once

#include "tasks/handwriting/PenLine.h"

namespace stoker::handwriting {

inline constexpr qsizetype kMostTranscriptCharacters = 300;
inline constexpr qint64 kMaxTextBytes = qint64{1} << 20;

/// Whether the name is that of one line: .xml, .svg, or …strokes.npy.
[[nodiscard]] bool isLineFile(const QString& path);
/// Whether it is x.npy, the first of the prepared arrays.
[[nodiscard]] bool isPreparedArray(const QString& path);

// These throw Error naming the file.

/// With its text from the transcript that belongs to it. Of a style, either file may be named.
[[nodiscard]] PenLine readLine(const QString& path);
/// Its strokes alone.
[[nodiscard]] Moves decodeMoves(const QByteArray& bytes, const QString& path, const QString& text);
/// The lines of a text file, each tidied.
[[nodiscard]] QStringList readTextLines(const QString& path);

/// `path`, which is x.npy, and the three that go with it.
[[nodiscard]] QStringList preparedArraysAt(const QString& path);
/// They are not checked one by one.
[[nodiscard]] std::vector<PenLine> readPreparedLines(const QString& path);
void requireUsable(const PenLine& line, const QString& name);

/// Writes the two files of a style, and returns the path of the strokes.
QString writeLine(const PenLine& line, const QString& pathStem);

} // namespace stoker::handwriting
