#pragma once

#include "core/Stopwatch.h"
#include "gui/state/Workbench.h"

#include <QWidget>

#include <memory>

namespace stoker::gui {

namespace Ui {
class RunHeader;
}

/// The name, state and progress of the selected run, and the commands for it.
class RunHeader : public QWidget {
    Q_OBJECT

public:
    explicit RunHeader(Workbench& workbench);
    ~RunHeader() override;

    /// What the buttons do, for a menu.
    [[nodiscard]] QList<QAction*> commands() const;

private:
    void refresh();
    void refreshCommands();
    [[nodiscard]] QString stateText() const;
    [[nodiscard]] QString timeText() const;
    void showNotice(const QString& text, Severity severity);

    std::unique_ptr<Ui::RunHeader> m_ui;
    Workbench& m_workbench;
    std::optional<Stopwatch> m_validating;
};

} // namespace stoker::gui
