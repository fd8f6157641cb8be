#pragma once

#include "gui/pages/RunView.h"

#include <memory>

namespace stoker::gui {

namespace Ui {
class ScoresPage;
}

/// What the latest validation found.
class ScoresPage : public RunView {
    Q_OBJECT

public:
    explicit ScoresPage(Workbench& workbench);
    ~ScoresPage() override;

private:
    void refresh() override;

    std::unique_ptr<Ui::ScoresPage> m_ui;
};

} // namespace stoker::gui
