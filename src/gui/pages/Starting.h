#pragma once

#include "gui/state/Workbench.h"

class QWidget;

namespace stoker::gui {

/// Calls `start`, unless this window or the device is busy with another run. It then offers to queue `request` instead,
/// and calls `queue` if the user agrees.
void startOrOfferQueue(Workbench& workbench, const app::TrainingRequest& request, QWidget* parent,
                       const std::function<void()>& start, const std::function<void()>& queue);

/// That, for a resume of the selected run.
void resumeOrOfferQueue(Workbench& workbench, qint64 step, const Assignments& changes, QWidget* parent);

} // namespace stoker::gui
