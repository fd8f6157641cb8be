#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace stoker::gui {

/// Makes a tree's rows as tall as their wrapped text, which the tree itself never does.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree)
        : QStyledItemDelegate(tree)
        , m_tree(tree)
    {
        tree->setWordWrap(true);
        connect(tree->header(), &QHeaderView::sectionResized, this, [this] { Q_EMIT sizeHintChanged({}); });
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QFontMetrics& metrics = option.fontMetrics;
        const QRect room(0, 0, m_tree->columnWidth(index.column()) - 2 * metrics.height(), 0);
        const int wrapped = metrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        QStyleOptionViewItem oneLine = option;
        oneLine.features.setFlag(QStyleOptionViewItem::WrapText, false);
        return QStyledItemDelegate::sizeHint(oneLine, index) + QSize(0, std::max(wrapped - metrics.height(), 0));
    }

private:
    QTreeView* m_tree;
};

} // namespace stoker::gui
