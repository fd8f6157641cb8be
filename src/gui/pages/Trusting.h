#pragma once

#include "gui/state/Workbench.h"

class QWidget;

namespace stoker::gui {

/// Calls `action` at once, unless the selected run's network is a program that the user has yet to allow. Then it asks
/// first.
void whenTrusted(Workbench& workbench, QWidget* parent, const std::function<void()>& action);

} // namespace stoker::gui
