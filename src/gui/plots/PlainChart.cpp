#include "gui/plots/PlainChart.h"

#include "gui/style/Theme.h"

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
    applyColors();
}

void PlainChart::applyColors()
{
    setBackground(colors().card);
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2}) {
        axis->setTickLabelFont(scaledFont(kSmallText));
        axis->setTickLabelColor(colors().muted);
        axis->setLabelFont(scaledFont(kSmallText));
        axis->setLabelColor(colors().muted);
        axis->grid()->setPen(QPen(colors().raised, 0));
        axis->grid()->setZeroLinePen(QPen(colors().border, 0));
    }
}

} // namespace stoker::gui
