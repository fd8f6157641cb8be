#pragma once

#include "gui/state/Workbench.h"

#include <QSortFilterProxyModel>
#include <QWidget>

#include <memory>

namespace stoker::gui {

namespace Ui {
class Sidebar;
}

/// The list of runs, with its search field and the New run button.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    explicit Sidebar(Workbench& workbench);
    ~Sidebar() override;

    void focusSearch();
    /// No run looks selected while the window shows something else. Those of a comparison always do.
    void setShowsSelection(bool shown);
    /// These act on a listed run.
    void askToDelete(const QString& name);
    void openFolder(const QString& name) const;

Q_SIGNALS:
    void newRunRequested();
    void runChosen(const QString& name);
    void comparisonChosen(const QStringList& names);
    void editJobRequested(const stoker::app::Job& job);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QStringList selectedNames() const;
    void choose(const QStringList& names);
    void showMenu(const QPoint& position);

    std::unique_ptr<Ui::Sidebar> m_ui;
    Workbench& m_workbench;
    QSortFilterProxyModel m_filter;
    bool m_showsSelection = true;
    bool m_isFollowing = false; ///< The selection is changing by no choice of the user's.
};

} // namespace stoker::gui
