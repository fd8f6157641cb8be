#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QToolButton;

namespace stoker::gui {

class ManualView;
class Notice;

/// The manual beside its table of contents, which a search narrows. It deletes itself when closed.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// As ManualView::urlOf() takes it.
    void showPage(const QString& page);
    /// In the current language.
    void relabel();

private:
    void narrowContents();
    /// On this page, or else on the next that has the words.
    void findNext();

    QToolButton* m_back;
    QLineEdit* m_search;
    QListWidget* m_contents;
    ManualView* m_view;
    Notice* m_note;
    QString m_shownPath; ///< The view's own source() lags while it turns a page.
};

} // namespace stoker::gui
