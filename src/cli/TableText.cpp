#include "cli/TableText.h"

#include "cli/Text.h"

#include <QJsonArray>

#include <cmath>

namespace stoker::cli {

QStringList toLines(const Table& table)
{
    constexpr std::size_t kMostColumns = 30;
    if (table.columns.size() > kMostColumns)
        return {Message("%1: too wide to print; --json gives it.", table.title).text()};
    std::vector<Column> columns{{table.rowHeading.text()}};
    for (const ScoreSpec& column : table.columns)
        columns.push_back({column.label.text(), Align::Right});
    std::vector<QStringList> rows;
    for (const TableRow& row : table.rows) {
        rows.push_back({row.name});
        for (std::size_t column = 0; column < row.values.size(); ++column)
            rows.back() << (std::isnan(row.values[column]) ? "–" : table.columns[column].format(row.values[column]));
    }
    return QStringList{table.title.text()} + tableLines(columns, rows);
}

QJsonObject toObject(const std::vector<Table>& tables)
{
    QJsonObject object;
    for (const Table& table : tables) {
        QJsonArray columns;
        for (const ScoreSpec& column : table.columns)
            columns << column.key;
        QJsonArray rows;
        for (const TableRow& row : table.rows) {
            QJsonArray values;
            for (const double value : row.values)
                values << value;
            rows << QJsonObject{{"name", row.name}, {"values", values}};
        }
        object[table.key] = QJsonObject{{"columns", columns}, {"rows", rows}};
    }
    return object;
}

} // namespace stoker::cli
