#pragma once

#include "gui/pages/RunView.h"
#include "gui/plots/StepAxis.h"

#include <QDeadlineTimer>

#include <memory>

namespace stoker::gui {

namespace Ui {
class TrainPage;
}

/// The verdict, plots, gauges and live preview of a run.
class TrainPage : public RunView {
    Q_OBJECT

public:
    explicit TrainPage(Workbench& workbench);
    ~TrainPage() override;

private:
    void refresh() override;
    void tick();
    void recordGauges();
    void showFigures();
    void drawNewSteps();

    std::unique_ptr<Ui::TrainPage> m_ui;
    StepAxis m_axis;
    bool m_hasNewSteps = false;
    std::size_t m_validationsDrawn = 0;
    std::size_t m_eventsDrawn = 0;
    QDeadlineTimer m_rest; ///< New steps wait until it has run out.
};

} // namespace stoker::gui
