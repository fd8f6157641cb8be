#pragma once

#include <QStringList>

#include <vector>

namespace stoker::formats {

inline constexpr qint64 kMaxCsvBytes = qint64{512} << 20;
inline constexpr qsizetype kMaxCsvColumns = 2000;

struct CsvRow {
    qint64 line = 0;
    QStringList cells = {}; ///< Without the spaces around them, and without empty ones at the end.
};

struct CsvFile {
    std::vector<CsvRow> rows = {}; ///< Those that hold anything.
    bool isWindows1252 = false;    ///< A guess, for bytes that are not Unicode.
};

/// A table as spreadsheets save it, with commas, semicolons, tabs or bars between its cells. Throws Error with the
/// line.
[[nodiscard]] CsvFile readCsv(const QString& path);

/// One line of UTF-8. No spreadsheet takes a cell of it for a formula.
[[nodiscard]] QByteArray toCsvLine(const QStringList& cells);

} // namespace stoker::formats
