#pragma once

#include "gui/models/FindingsModel.h"
#include "gui/pages/Outlook.h"
#include "gui/pages/RunView.h"

#include <memory>

namespace stoker::gui {

namespace Ui {
class DataPage;
}

/// The selected run's data as it is now: every finding, some samples, and the state of its cache.
class DataPage : public RunView {
    Q_OBJECT

public:
    explicit DataPage(Workbench& workbench);
    ~DataPage() override;

private:
    void refresh() override;
    void forget();
    void check(app::Depth depth);
    void showOutlook(const Outlook& outlook, app::Depth depth);
    void showButton();
    void showCache();

    std::unique_ptr<Ui::DataPage> m_ui;
    FindingsModel m_findings;
    std::optional<Settings> m_checkedSettings; ///< Present once a check has begun.
    app::Depth m_depth = app::Depth::Quick;
    Worker m_checker;
};

} // namespace stoker::gui
