#pragma once

#include "app/Changes.h"
#include "gui/state/Workbench.h"

#include <QDialog>
#include <QTimer>

namespace stoker::gui {

namespace Ui {
class ChangeDialog;
}

/// Changes the settings of the selected run: while it trains, or as it resumes from a checkpoint. It shows the
/// differences and the learning rate to come before anything happens. It deletes itself when closed.
class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a `step`, for the run that is training. The form starts with `proposed` filled in.
    ChangeDialog(Workbench& workbench, std::optional<qint64> step, Assignments proposed, QWidget* parent);
    ~ChangeDialog() override;

    void accept() override;

private:
    [[nodiscard]] Assignments changes() const;
    void plan();
    void buildForms(const app::ChangePlan& plan);
    void showPlan(const app::ChangePlan& plan);

    std::unique_ptr<Ui::ChangeDialog> m_ui;
    Workbench& m_workbench;
    const std::optional<qint64> m_step;
    const Assignments m_proposed;
    QPushButton* m_apply = nullptr;
    Assignments m_checked;
    QTimer m_delay;
    Worker m_planner;
};

} // namespace stoker::gui
