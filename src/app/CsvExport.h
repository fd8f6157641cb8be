#pragma once

#include <QStringList>

#include <functional>

namespace stoker::app {

using CsvRowSink = std::function<void(const QStringList& cells)>;

/// Replaces `path`, whole or not at all, by the rows that `write` gives. No spreadsheet takes a cell for a formula.
/// Throws StorageError, or what `write` throws.
void exportCsv(const QString& path, const std::function<void(const CsvRowSink&)>& write);

} // namespace stoker::app
