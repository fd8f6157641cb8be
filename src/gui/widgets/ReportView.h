#pragma once

#include "core/Preview.h"

#include <QWidget>

class QListWidget;
class QStackedWidget;
class QTabBar;

namespace stoker::gui {

class FigureTable;

/// The gallery and the tables of a report, one at a time.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    /// Stays on the part that is shown, if the new one has as many.
    void setReport(const Report& report);

private:
    void fillGallery(const std::vector<PreviewPanel>& gallery);
    void showPart();

    QTabBar* m_parts;
    QStackedWidget* m_stack;
    QListWidget* m_gallery;
    FigureTable* m_table;
    std::vector<Table> m_tables;
};

} // namespace stoker::gui
