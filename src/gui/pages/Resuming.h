#pragma once

#include "gui/state/Workbench.h"

class QWidget;

namespace stoker::gui {

/// Resumes the selected run from its checkpoint at `step`. Where the run had reached its end there, it first asks for
/// a new total of steps.
void resumeFrom(Workbench& workbench, qint64 step, QWidget* parent);

} // namespace stoker::gui
