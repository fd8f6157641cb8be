#pragma once

#include "gui/models/FigureTableModel.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace stoker::gui {

/// Shows a Table. A list can be sorted by any column.
class FigureTable : public QTableView {
    Q_OBJECT

public:
    explicit FigureTable(QWidget* parent = nullptr);

    void setTable(const Table& table);

private:
    FigureTableModel m_model;
    QSortFilterProxyModel m_sorted;
};

} // namespace stoker::gui
