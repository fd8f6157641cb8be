#include "gui/pages/Resuming.h"

#include "gui/style/Wording.h"

#include <QCoreApplication>
#include <QInputDialog>

namespace stoker::gui {
namespace {

class Resuming {
    Q_DECLARE_TR_FUNCTIONS(Resuming)
};

int clampToInt(qint64 number)
{
    return static_cast<int>(std::min<qint64>(number, std::numeric_limits<int>::max()));
}

} // namespace

void resumeFrom(Workbench& workbench, qint64 step, QWidget* parent)
{
    const RunSummary& run = workbench.run().summary();
    const bool outOfSteps = run.steps > 0 && step >= run.steps;
    const bool outOfTime = !outOfSteps && run.state == RunState::Completed && step >= run.step;
    if (!outOfSteps && !outOfTime) {
        workbench.resume(step, {});
        return;
    }

    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Resuming::tr("Train further"));
    dialog->setLabelText(Resuming::tr("This run was complete at step %1.\nNew total of steps:").arg(countText(step)));
    dialog->setOkButtonText(Resuming::tr("Resume"));
    dialog->setIntRange(clampToInt(step + 1), std::numeric_limits<int>::max());
    dialog->setIntValue(clampToInt(2 * step));
    QObject::connect(dialog, &QInputDialog::intValueSelected, &workbench,
                     [&workbench, name = run.name, step, outOfTime](int total) {
                         Assignments changes{{QLatin1String(app::keys::kSteps), QString::number(total)}};
                         if (outOfTime)
                             changes.push_back({QLatin1String(app::keys::kHours), QStringLiteral("0")});
                         if (workbench.run().name() == name)
                             workbench.resume(step, changes);
                     });
    dialog->open();
}

} // namespace stoker::gui
