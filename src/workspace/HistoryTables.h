#pragma once

#include "core/Preview.h"
#include "core/RunHistory.h"
#include "workspace/Database.h"

namespace stoker::workspace {

inline constexpr qint64 kHistoryFormat = 1;

/// The last row read from each table of a history.
struct HistoryCursor {
    qint64 step = -1;
    qint64 validation = -1;
    qint64 event = -1;
};

void createHistoryTables(const Database& database);

/// Call it inside a transaction. A step or a validation that is already there is replaced, never doubled.
void insertHistory(const Database& database, const HistoryChunk& chunk);

/// Up to `limit` steps from after step `after`, which moves past them.
[[nodiscard]] std::vector<StepRecord> selectSteps(const Database& database, qint64& after, qint64 limit);

/// Up to `stepLimit` steps and `limit` rows of each other table, from after `cursor`, which moves past them. Call it
/// inside a transaction.
[[nodiscard]] HistoryChunk selectHistory(const Database& database, HistoryCursor& cursor, qint64 limit,
                                         qint64 stepLimit);

/// Deletes the steps, validations and marks after `step`. If there were any, the history gets a new generation, which
/// tells readers to start again. Call it inside a transaction.
void deleteHistoryAfter(const Database& database, qint64 step);

/// The table of the latest report is optional, and any writer may add it.
void createReportTable(const Database& database);
void replaceReport(const Database& database, const ValidationReport& report);
/// Absent unless there is one whose revision is not `revision`, which is then set.
[[nodiscard]] std::optional<ValidationReport> selectReport(const Database& database, std::optional<qint64>& revision);

} // namespace stoker::workspace
