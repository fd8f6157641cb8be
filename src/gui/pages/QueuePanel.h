#pragma once

#include "gui/state/Workbench.h"

#include <QWidget>

namespace stoker::gui {

namespace Ui {
class QueuePanel;
}

/// The queue's jobs, and what can be done with them. It takes no room while there are none.
class QueuePanel : public QWidget {
    Q_OBJECT

public:
    explicit QueuePanel(Workbench& workbench);
    ~QueuePanel() override;

Q_SIGNALS:
    void editRequested(const stoker::app::Job& job);
    void runChosen(const QString& name);

private:
    void connectActions();
    void refresh();
    /// Null if there is none, or none that far from it.
    [[nodiscard]] const ListedJob* chosen(int offset = 0) const;
    void change(const std::function<void(const app::Queue&, const QString& name)>& change);
    void moveBy(int offset);

    std::unique_ptr<Ui::QueuePanel> m_ui;
    Workbench& m_workbench;
    QString m_chosen; ///< By name, since a row that moves is removed and inserted.
    bool m_isUpdating = false;
    QString m_refusal;
};

} // namespace stoker::gui
