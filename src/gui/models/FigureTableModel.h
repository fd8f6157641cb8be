#pragma once

#include "core/Table.h"

#include <QAbstractTableModel>

namespace stoker::gui {

/// A Table, with its rows' names as the first column. A matrix's cells are shaded by their share of their row.
class FigureTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int kSortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// One of the same shape keeps a view's place and selection.
    void setTable(Table table);
    [[nodiscard]] const Table& table() const { return m_table; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QVariant matrixData(const TableRow& row, std::size_t column, bool isRight, int role) const;

    Table m_table;
};

} // namespace stoker::gui
