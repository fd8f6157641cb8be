#include "gui/widgets/RunDelegate.h"

#include "gui/models/RunListModel.h"
#include "gui/style/Theme.h"

#include <QPainter>

namespace stoker::gui {

void RunDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Colors& theme = colors();
    const QRect area = option.rect.adjusted(0, 2, 0, -2);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->setBrush(option.state.testFlag(QStyle::State_HasFocus) ? theme.selection : theme.raised);
        painter->drawRoundedRect(area, 6, 6);
    }

    QRect line(area.left() + 28, area.top() + 7, area.width() - 34, option.fontMetrics.height() + 2);
    painter->setBrush(theme.of(static_cast<RunState>(index.data(RunListModel::StateRole).toInt())));
    painter->drawEllipse(QPointF(area.left() + 15, QRectF(line).center().y()), 4, 4);

    const auto draw = [&](int role, const QFont& font, const QColor& color, Qt::TextElideMode elide) {
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(line, static_cast<int>(Qt::AlignVCenter) | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data(role).toString(), elide, line.width()));
        line.translate(0, line.height());
    };
    draw(Qt::DisplayRole, scaledFont(1, QFont::DemiBold), theme.text, Qt::ElideMiddle);
    draw(RunListModel::DetailRole, scaledFont(kSmallText), theme.muted, Qt::ElideRight);
    painter->restore();
}

QSize RunDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, option.fontMetrics.height() * 2 + 22};
}

} // namespace stoker::gui
