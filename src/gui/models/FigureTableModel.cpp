#include "gui/models/FigureTableModel.h"

#include "gui/style/Theme.h"
#include "gui/style/Wording.h"

#include <cmath>
#include <numeric>

namespace stoker::gui {

void FigureTableModel::setTable(Table table)
{
    if (table.key == m_table.key && table.rows.size() == m_table.rows.size()
        && table.columns.size() == m_table.columns.size() && !table.rows.empty()) {
        m_table = std::move(table);
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_table = std::move(table);
    endResetModel();
}

int FigureTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int FigureTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1 + static_cast<int>(m_table.columns.size());
}

QVariant FigureTableModel::data(const QModelIndex& index, int role) const
{
    const TableRow& row = m_table.rows.at(static_cast<std::size_t>(index.row()));
    if (index.column() == 0) {
        if (role == Qt::DecorationRole && row.colour)
            return QColor(*row.colour);
        if (role == Qt::ToolTipRole)
            return plainToolTip(row.name);
        return role == Qt::DisplayRole || role == kSortRole ? row.name : QVariant();
    }
    const auto column = static_cast<std::size_t>(index.column() - 1);
    const double value = row.values.at(column);
    const bool isMatrix = m_table.kind == TableKind::Matrix;
    if (role == Qt::DisplayRole)
        return std::isnan(value)        ? kNoValue
               : isMatrix && value == 0 ? QString()
                                        : m_table.columns[column].format(value);
    if (role == kSortRole)
        return std::isnan(value) ? -HUGE_VAL : value;
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((isMatrix ? Qt::AlignHCenter : Qt::AlignRight) | Qt::AlignVCenter);
    return isMatrix && value > 0 ? matrixData(row, column, index.row() + 1 == index.column(), role) : QVariant();
}

QVariant FigureTableModel::matrixData(const TableRow& row, std::size_t column, bool isRight, int role) const
{
    const auto share = [&] { return row.values[column] / std::reduce(row.values.begin(), row.values.end()); };
    if (role == Qt::BackgroundRole)
        return mix(colors().card, isRight ? colors().accent : colors().warning, 0.55 * std::sqrt(share()));
    if (role == Qt::ToolTipRole)
        return plainToolTip(tr("%1 of “%2” taken for “%3”")
                                .arg(percentText(100 * share()), row.name, m_table.columns[column].label.text()));
    return {};
}

QVariant FigureTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const QString text =
        (section == 0 ? m_table.rowHeading : m_table.columns.at(static_cast<std::size_t>(section - 1)).label).text();
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((section == 0                        ? Qt::AlignLeft
                                 : m_table.kind == TableKind::Matrix ? Qt::AlignHCenter
                                                                     : Qt::AlignRight)
                                | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? plainToolTip(text) : QVariant();
}

} // namespace stoker::gui
