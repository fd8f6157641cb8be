#pragma once

#include "gui/pages/RunView.h"

#include <QStandardItemModel>

#include <memory>

namespace stoker::gui {

namespace Ui {
class SettingsPage;
}

/// Where a run came from, its settings with what differs from its recipe, and what it ran on.
class SettingsPage : public RunView {
    Q_OBJECT

public:
    explicit SettingsPage(Workbench& workbench);
    ~SettingsPage() override;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Line {
        QString label;
        QString value;
        QString recipeValue = {}; ///< Empty unless it differs.
        QString help = {};
    };

    void refresh() override;
    [[nodiscard]] std::vector<Line> originLines() const;
    [[nodiscard]] std::vector<Line> environmentLines() const;
    void addSettings();
    void addSection(const QString& title, const std::vector<Line>& lines);

    std::unique_ptr<Ui::SettingsPage> m_ui;
    QStandardItemModel m_model;
};

} // namespace stoker::gui
