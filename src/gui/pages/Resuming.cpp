#include "gui/pages/Resuming.h"

#include "gui/pages/ChangeDialog.h"
#include "gui/pages/Starting.h"

namespace stoker::gui {

void resumeFrom(Workbench& workbench, qint64 step, QWidget* parent)
{
    const RunSummary& run = workbench.run().summary();
    const bool outOfSteps = run.steps > 0 && step >= run.steps;
    const bool endedThere = run.state == RunState::Completed && step >= run.step;
    if (!outOfSteps && !endedThere && run.state != RunState::Failed) {
        resumeOrOfferQueue(workbench, step, {}, parent);
        return;
    }
    Assignments proposed;
    if (outOfSteps || (endedThere && run.steps == 0))
        proposed.push_back({QLatin1String(app::keys::kSteps), QString::number(2 * step)});
    (new ChangeDialog(workbench, step, proposed, parent))->open();
}

} // namespace stoker::gui
