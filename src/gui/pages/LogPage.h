#pragma once

#include "gui/pages/RunView.h"

#include <memory>

namespace stoker::gui {

namespace Ui {
class LogPage;
}

/// The events of a run, as plain text.
class LogPage : public RunView {
    Q_OBJECT

public:
    explicit LogPage(Workbench& workbench);
    ~LogPage() override;

private:
    void refresh() override;

    std::unique_ptr<Ui::LogPage> m_ui;
    std::size_t m_eventsShown = 0;
};

} // namespace stoker::gui
