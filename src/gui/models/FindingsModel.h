#pragma once

#include "core/Finding.h"

#include <QAbstractTableModel>

namespace stoker::gui {

/// Findings as a table, the gravest first.
class FindingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { KindColumn, FileColumn, MessageColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setFindings(Findings findings);
    [[nodiscard]] const Finding& at(int row) const { return m_findings.at(row); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Findings m_findings;
};

} // namespace stoker::gui
