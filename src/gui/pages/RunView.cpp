#include "gui/pages/RunView.h"

namespace stoker::gui {

RunView::RunView(Workbench& workbench)
    : m_workbench(workbench)
{}

void RunView::refreshIfVisible()
{
    if (isVisible())
        refresh();
}

void RunView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace stoker::gui
