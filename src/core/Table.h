#pragma once

#include "core/Scores.h"

#include <optional>

namespace stoker {

struct TableRow {
    QString name;
    std::vector<double> values = {};    ///< One for each column; NaN where there is none.
    std::optional<quint32> colour = {}; ///< 0xRRGGBB, if pictures show the row in one.
};

enum class TableKind {
    List,
    Matrix ///< Counts, with a column for each row. Those on the diagonal are right.
};

/// Figures in named rows.
struct Table {
    QString key; ///< Its name in JSON.
    Message title;
    Message rowHeading = {};
    std::vector<ScoreSpec> columns = {};
    std::vector<TableRow> rows = {};
    TableKind kind = TableKind::List;
};

} // namespace stoker
