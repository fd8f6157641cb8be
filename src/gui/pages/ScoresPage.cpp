#include "gui/pages/ScoresPage.h"

#include "gui/style/Wording.h"
#include "ui_ScoresPage.h"

namespace stoker::gui {

ScoresPage::ScoresPage(Workbench& workbench)
    : RunView(workbench)
    , m_ui(std::make_unique<Ui::ScoresPage>())
{
    m_ui->setupUi(this);
    connect(&run(), &WatchedRun::reportChanged, this, &ScoresPage::refreshIfVisible);
    connect(&run(), &WatchedRun::factsChanged, this, &ScoresPage::refreshIfVisible);
}

ScoresPage::~ScoresPage() = default;

void ScoresPage::refresh()
{
    const auto& [step, report] = run().report();
    const std::vector<ValidationRecord>& validations = run().history().validations;
    const auto validation = std::ranges::find(validations, step, &ValidationRecord::step);
    m_ui->scoresHeading->setText(report.isEmpty() ? tr("No validation to show yet")
                                                  : tr("Validation at step %1").arg(countText(step)));
    m_ui->scoresLine->setText(report.isEmpty() || validation == validations.end()
                                  ? QString()
                                  : scoresText(run().facts().task.scores, validation->scores));
    m_ui->report->setReport(report);
}

} // namespace stoker::gui
