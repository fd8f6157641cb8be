#include "gui/widgets/PictureStrip.h"

#include <QPainter>

namespace stoker::gui {

void PictureStrip::setPanels(Panels panels, int together)
{
    m_panels = std::move(panels);
    m_together = std::max(1, together);
    m_placeholder.clear();
    m_fittedSize = {};
    update();
}

void PictureStrip::setPlaceholder(const QString& text)
{
    setPanels({}, 1);
    m_placeholder = text;
}

QPixmap PictureStrip::fitted(const QImage& image, QSize cell) const
{
    const QSize pixels = cell * devicePixelRatioF();
    const QSizeF part = QSizeF(pixels).scaled(image.size(), Qt::KeepAspectRatio);
    const QRectF source(QPointF(image.width() - part.width(), image.height() - part.height()) / 2, part);
    QPixmap pixmap(pixels);
    QPainter painter(&pixmap);
    // A picture enlarged twice or more shows its pixels; below that they would only look uneven.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, pixels.width() < 2 * part.width());
    painter.drawImage(QRectF(pixmap.rect()), image, source);
    painter.end();
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    return pixmap;
}

void PictureStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    std::vector<QRect> cells = PanelGrid{.room = size(),
                                         .count = static_cast<int>(m_panels.size()),
                                         .captionHeight = captionHeight(),
                                         .together = m_together}
                                   .cells();
    if (cells.empty()) {
        drawPlaceholder(painter, rect(), m_placeholder);
        return;
    }
    // Tall cells would crop away most of a picture.
    const int rowPitch = cells.front().height() + captionHeight() + kPanelGap;
    const int spare = std::max(0, cells.front().height() - cells.front().width());
    for (QRect& cell : cells)
        cell = cell.adjusted(0, 0, 0, -spare).translated(0, -spare * (cell.top() / rowPitch));
    if (std::exchange(m_fittedSize, cells.front().size()) != cells.front().size()) {
        m_fitted.clear();
        for (const Panel& panel : m_panels)
            m_fitted.push_back(fitted(panel.image, m_fittedSize));
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        painter.drawPixmap(cells[index].topLeft(), m_fitted[index]);
        drawCaption(painter, m_panels[index], cells[index]);
    }
}

} // namespace stoker::gui
