#include "gui/plots/RatePlot.h"

#include "gui/style/Theme.h"
#include "gui/style/Wording.h"

namespace stoker::gui {

bool RatePlot::fill()
{
    QVector<QCPGraphData> points;
    QVector<QCPGraphData> slowest;
    double highest = 0;
    for (const Column& column : visibleColumns(run().history().seconds, 3)) {
        if (column.summary.sum > 0) {
            points.append({column.middle(), 1 / column.summary.mean()});
            slowest.append({column.middle(), 1 / column.summary.maximum});
            highest = std::max(highest, points.last().value);
        }
    }
    if (points.isEmpty())
        return false;
    drawGraph(slowest, colors().good, Stroke::Faint);
    drawGraph(points, colors().good, Stroke::Thin);
    yAxis->ticker()->setTickCount(2);
    yAxis->setRange(0, highest * 1.15);
    return true;
}

QString RatePlot::emptyText() const
{
    return tr("The speed shows after the first step.");
}

QStringList RatePlot::readOut(qint64 step) const
{
    const std::optional<Series::Point> point = run().history().seconds.at(step);
    if (!point || point->value <= 0)
        return {};
    QStringList lines{tr("%1 batches/s").arg(figureText(1 / point->value))};
    if (const std::optional<double> samples = run().samplesIn(step))
        lines << tr("%1 samples/s").arg(figureText(*samples / point->value));
    return lines;
}

} // namespace stoker::gui
