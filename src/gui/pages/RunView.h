#pragma once

#include "gui/state/Workbench.h"

#include <QWidget>

namespace stoker::gui {

/// A page about the selected run, which does no work while it is hidden.
class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(Workbench& workbench);

protected:
    [[nodiscard]] Workbench& workbench() const { return m_workbench; }
    [[nodiscard]] WatchedRun& run() const { return m_workbench.run(); }

    /// Calls refresh() if the page is visible. It is also called whenever the page is shown.
    void refreshIfVisible();
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    Workbench& m_workbench;
};

} // namespace stoker::gui
