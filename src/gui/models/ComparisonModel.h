#pragma once

#include "gui/state/Comparison.h"

#include <QAbstractTableModel>

namespace stoker::gui {

/// A row for each compared run: how far it is, its scores, its speed, and the settings in which the runs differ.
class ComparisonModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int kSortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void show(const Comparison& comparison);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Cell {
        QString text = {};
        std::optional<double> number = {};
    };

    struct Field {
        QString heading;
        QString help;
        std::vector<Cell> cells = {};
    };

    using CellOf = std::function<Cell(const WatchedRun&)>;

    [[nodiscard]] static Field fieldOf(const Comparison& comparison, const QString& heading, const QString& help,
                                       const CellOf& cellOf);
    [[nodiscard]] static std::vector<Field> scoreFields(const Comparison& comparison);
    [[nodiscard]] static std::vector<Field> settingFields(const Comparison& comparison);

    std::vector<Field> m_fields;
};

} // namespace stoker::gui
