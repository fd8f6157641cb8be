#include "gui/plots/PlainChart.h"

namespace stoker::gui {

PlainChart::PlainChart(QWidget* parent)
    : QCustomPlot(parent)
{
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->ticker()->setTickCount(3);
    }
    applyColors(colors());
}

void PlainChart::applyColors(const Colors& theme)
{
    setBackground(theme.card);
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2}) {
        axis->setTickLabelFont(scaledFont(kSmallText));
        axis->setTickLabelColor(theme.muted);
        axis->setLabelFont(scaledFont(kSmallText));
        axis->setLabelColor(theme.muted);
        axis->grid()->setPen(QPen(theme.raised, 0));
        axis->grid()->setZeroLinePen(QPen(theme.border, 0));
    }
}

} // namespace stoker::gui
