#pragma once

#include <QStyledItemDelegate>

namespace stoker::gui {

/// Draws a row of RunListModel: a dot for the state, the name, and a line of detail.
class RunDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace stoker::gui
