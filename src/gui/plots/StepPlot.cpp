#include "gui/plots/StepPlot.h"

#include "gui/plots/PlotKeys.h"
#include "gui/plots/Tickers.h"
#include "gui/style/Theme.h"
#include "gui/style/Wording.h"
#include "gui/widgets/Panels.h"

namespace stoker::gui {
namespace {

constexpr double kStepZoom = 0.8;

} // namespace

StepPlot::StepPlot(QWidget* parent)
    : QCustomPlot(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleDescription(describePlotKeys());
    // One paint buffer rather than two; what lies over the graphs is painted straight onto the widget.
    layer(QStringLiteral("overlay"))->setMode(QCPLayer::lmLogical);
    setPlottingHints(QCP::phCacheLabels);
    axisRect()->setAutoMargins(QCP::msNone);
    xAxis->setTicker(makeCountTicker());
    xAxis->grid()->setVisible(false);
    yAxis->ticker()->setTickCount(3);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setNumberFormat(QStringLiteral("g"));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    applyColors();
}

void StepPlot::attach(const WatchedRun& run, StepAxis& axis)
{
    m_run = &run;
    m_axis = &axis;
    connect(m_axis, &StepAxis::changed, this, &StepPlot::redraw);
    connect(m_axis, &StepAxis::hovered, this, qOverload<>(&QWidget::update));
}

void StepPlot::applyColors()
{
    const QFont small = scaledFont(kSmallText);
    const QFontMetrics metrics(small);
    setBackground(colors().card);
    axisRect()->setMargins({metrics.horizontalAdvance(QStringLiteral("0.0005")) + 10, metrics.height() / 2 + 1,
                            metrics.height(), metrics.height() + 8});
    yAxis->grid()->setPen(QPen(colors().raised, 0));
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setTickLabelFont(small);
        axis->setTickLabelColor(colors().muted);
    }
}

void StepPlot::redraw()
{
    if (!m_run || !isVisible())
        return;
    // A little more, so that a point at the last step is whole.
    xAxis->setRange(m_axis->lower(),
                    m_axis->upper() + (m_axis->upper() - m_axis->lower()) * 4 / std::max(width(), 100));
    xAxis->ticker()->setTickCount(std::clamp(width() / 130, 2, 8));
    m_graphsInUse = 0;
    m_hasPoints = fill();
    while (graphCount() > m_graphsInUse)
        removeGraph(graphCount() - 1);
    xAxis->setVisible(m_hasPoints);
    yAxis->setVisible(m_hasPoints);
    replot(rpQueuedRefresh);
}

std::vector<Column> StepPlot::visibleColumns(const Series& series, int pixels) const
{
    return series.thin(static_cast<qint64>(std::floor(m_axis->lower())),
                       static_cast<qint64>(std::ceil(m_axis->upper())), width() / pixels);
}

QCPGraph* StepPlot::drawGraph(const QVector<QCPGraphData>& points, const QColor& color, Stroke stroke)
{
    QCPGraph* line = m_graphsInUse < graphCount() ? graph(m_graphsInUse) : addGraph();
    ++m_graphsInUse;
    line->data()->set(points, true);
    line->setAdaptiveSampling(false);
    const bool isDot = points.size() == 1 && stroke != Stroke::Faint;
    line->setScatterStyle(isDot ? QCPScatterStyle(QCPScatterStyle::ssDisc, color, 4) : QCPScatterStyle());
    line->setAntialiased(stroke != Stroke::Faint);
    // Pens wider than a pixel are many times slower, so only short lines get them.
    line->setPen(
        QPen(stroke == Stroke::Faint ? mix(colors().card, color, 0.33) : color, stroke == Stroke::Bold ? 2 : 1));
    return line;
}

void StepPlot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        applyColors();
        redraw();
    }
    QCustomPlot::changeEvent(event);
}

void StepPlot::resizeEvent(QResizeEvent* /*event*/)
{
    setViewport(rect());
    redraw();
}

void StepPlot::paintEvent(QPaintEvent* event)
{
    QCustomPlot::paintEvent(event);
    if (!m_run)
        return;
    QPainter painter(this);
    if (!m_hasPoints) {
        drawPlaceholder(painter, rect(), emptyText());
        return;
    }
    painter.setFont(scaledFont(kSmallText));
    paintMarks(painter);
    annotate(painter);
    paintHover(painter);
}

void StepPlot::drawTag(QPainter& painter, QPoint start, const QString& text)
{
    painter.fillRect(painter.fontMetrics().boundingRect(text).translated(start).adjusted(-2, 0, 2, 0), colors().card);
    painter.drawText(start, text);
}

void StepPlot::paintMarks(QPainter& painter) const
{
    constexpr int kLeastGap = 4;
    const QRect area = axisRect()->rect();
    int lastTick = -kLeastGap;
    int captionEnd = 0;
    for (const RunEvent& mark : m_run->history().events) {
        const auto step = static_cast<double>(mark.step);
        if (!mark.isMarked() || !xAxis->range().contains(step))
            continue;
        const int x = qRound(xAxis->coordToPixel(step));
        if (mark.kind == EventKind::Checkpoint) {
            if (std::abs(x - lastTick) >= kLeastGap) {
                painter.fillRect(x - 1, area.bottom() - 3, 2, 6, colors().muted);
                lastTick = x;
            }
            continue;
        }
        const bool resumed = mark.kind == EventKind::Resumed;
        painter.setPen(QPen(resumed ? colors().warning : colors().violet, 1, Qt::DashLine));
        painter.drawLine(x, area.top(), x, area.bottom());
        const QString caption = resumed                               ? tr("resumed")
                                : mark.kind == EventKind::RolledBack  ? tr("rolled back")
                                : mark.kind == EventKind::RateLowered ? tr("rate lowered")
                                                                      : tr("changed");
        const int captionWidth = painter.fontMetrics().horizontalAdvance(caption);
        if (namesMarks() && x > captionEnd && x + 5 + captionWidth < width()) {
            drawTag(painter, {x + 5, area.top() + painter.fontMetrics().ascent()}, caption);
            captionEnd = x + 5 + captionWidth;
        }
    }
}

void StepPlot::paintHover(QPainter& painter) const
{
    if (!m_axis->hover())
        return;
    const QRect area = axisRect()->rect();
    const int x = qRound(xAxis->coordToPixel(*m_axis->hover()));
    painter.setPen(colors().muted);
    painter.drawLine(x, area.top(), x, area.bottom());

    QStringList lines = readOut(qRound64(*m_axis->hover()));
    for (const RunEvent& mark : m_run->history().events) {
        const bool isNear = std::abs(xAxis->coordToPixel(static_cast<double>(mark.step)) - x) <= 3;
        if ((underMouse() || hasFocus()) && mark.isMarked() && isNear && lines.size() < 6)
            lines << painter.fontMetrics().elidedText(mark.message.text(), Qt::ElideRight, width() / 2);
    }
    if (lines.isEmpty())
        return;
    const QString text = lines.join(u'\n');
    QRect box = painter.fontMetrics().boundingRect(rect(), 0, text).adjusted(0, 0, 14, 8);
    box.moveTopLeft({x + 8 + box.width() < width() ? x + 8 : std::max(0, x - 8 - box.width()), 1});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().raised);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(colors().text);
    painter.drawText(box.adjusted(7, 4, 0, 0), 0, text);
}

void StepPlot::zoomAbout(double step, double factor)
{
    m_axis->show(step - (step - m_axis->lower()) * factor, step + (m_axis->upper() - step) * factor);
}

void StepPlot::wheelEvent(QWheelEvent* event)
{
    zoomAbout(xAxis->pixelToCoord(event->position().x()),
              std::pow(kStepZoom, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
}

void StepPlot::mousePressEvent(QMouseEvent* event)
{
    m_grabbedStep = xAxis->pixelToCoord(event->position().x());
}

void StepPlot::mouseMoveEvent(QMouseEvent* event)
{
    const double step = xAxis->pixelToCoord(event->position().x());
    if (!event->buttons().testFlag(Qt::LeftButton))
        m_axis->setHover(m_hasPoints && xAxis->range().contains(step) ? std::optional(step) : std::nullopt);
    else if (!m_axis->isFollowing())
        m_axis->show(m_axis->lower() + m_grabbedStep - step, m_axis->upper() + m_grabbedStep - step);
}

void StepPlot::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_axis->setFollowing(true);
}

void StepPlot::leaveEvent(QEvent* /*event*/)
{
    m_axis->setHover(std::nullopt);
}

void StepPlot::focusOutEvent(QFocusEvent* /*event*/)
{
    m_axis->setHover(std::nullopt);
}

void StepPlot::moveReadOut(int direction)
{
    const double first = std::max(1.0, std::ceil(m_axis->lower()));
    const double last = std::min(static_cast<double>(m_run->history().loss.lastStep()), std::floor(m_axis->upper()));
    if (first > last)
        return;
    const double stride = std::ceil((last - first) / kReadOutStops);
    m_axis->setHover(m_axis->hover() ? std::clamp(*m_axis->hover() + direction * stride, first, last) : last);
    announce(this);
}

void StepPlot::keyPressEvent(QKeyEvent* event)
{
    const QCPRange shown(m_axis->lower(), m_axis->upper());
    const double shift = shown.size() / 10;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomAbout(shown.center(), kStepZoom);
    case Qt::Key_Minus:
        return zoomAbout(shown.center(), 1 / kStepZoom);
    case Qt::Key_0:
        return m_axis->setFollowing(true);
    case Qt::Key_Left:
        return m_axis->show(shown.lower - shift, shown.upper - shift);
    case Qt::Key_Right:
        return m_axis->show(shown.lower + shift, shown.upper + shift);
    case Qt::Key_Comma:
    case Qt::Key_Period:
        return moveReadOut(event->key() == Qt::Key_Comma ? -1 : 1);
    default:
        QCustomPlot::keyPressEvent(event);
    }
}

Readable::Speech StepPlot::speech() const
{
    if (!m_hasPoints)
        return {QAccessible::Chart, m_run ? emptyText() : QString()};
    const qint64 step = m_axis->hover() ? qRound64(*m_axis->hover()) : m_run->history().loss.lastStep();
    return {QAccessible::Chart, readOut(step).join(u'\n')};
}

} // namespace stoker::gui
