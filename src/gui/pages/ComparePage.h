#pragma once

#include "gui/models/ComparisonModel.h"
#include "gui/state/Curve.h"
#include "gui/state/Worker.h"

#include <QSortFilterProxyModel>
#include <QWidget>

namespace stoker::gui {

namespace Ui {
class ComparePage;
}

/// The curves of several runs, over a table of their scores, speed and differences.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(const Comparison& comparison);
    ~ComparePage() override;

    void exportPlot(const QString& path);
    /// Every point of the curves that are shown, unsmoothed, as CSV. It is written in the background.
    void exportData(const QString& path);

private:
    void refresh();
    void offerQuantities();
    void draw();
    void fitTable();
    [[nodiscard]] Quantity quantity() const;
    void showExport(const QString& text, Severity severity);

    std::unique_ptr<Ui::ComparePage> m_ui;
    const Comparison& m_comparison;
    std::vector<Quantity> m_quantities;
    ComparisonModel m_table;
    QSortFilterProxyModel m_sorted;
    Worker m_exporter;
};

} // namespace stoker::gui
