#include "gui/pages/ManualWindow.h"

#include "core/Language.h"
#include "gui/widgets/ManualView.h"
#include "gui/widgets/Notice.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace stoker::gui {

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent, Qt::Window)
    , m_back(new QToolButton(this))
    , m_search(new QLineEdit(this))
    , m_contents(new QListWidget(this))
    , m_view(new ManualView(this))
    , m_note(new Notice(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1080, 760).boundedTo(screen()->availableSize() * 0.85));
    m_search->setObjectName(QStringLiteral("manualSearch"));
    m_search->setClearButtonEnabled(true);
    m_contents->setObjectName(QStringLiteral("manualContents"));
    m_contents->setProperty("look", QStringLiteral("plain"));
    m_contents->setFixedWidth(fontMetrics().height() * 15);
    m_view->setObjectName(QStringLiteral("manualView"));
    for (const auto& [title, url] : ManualView::contents())
        (new QListWidgetItem(title, m_contents))->setData(Qt::UserRole, url);
    m_back->setIcon(QIcon(QStringLiteral(":/icons/chevron-left.png")));
    m_back->setShortcut(QKeySequence::Back);
    relabel();

    auto* top = new QHBoxLayout;
    top->addWidget(m_back);
    top->addWidget(m_search);
    auto* side = new QVBoxLayout;
    side->addLayout(top);
    side->addWidget(m_contents, 1);
    side->addWidget(m_note);
    auto* columns = new QHBoxLayout(this);
    columns->addLayout(side);
    columns->addWidget(m_view, 1);

    connect(m_back, &QToolButton::clicked, m_view, &ManualView::backward);
    connect(m_view, &ManualView::backwardAvailable, m_back, &QWidget::setEnabled);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::narrowContents);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, qOverload<>(&QWidget::setFocus));
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (!item || item->data(Qt::UserRole).toUrl().path() == m_shownPath)
            return;
        m_view->setSource(item->data(Qt::UserRole).toUrl());
        m_view->find(m_search->text().trimmed());
    });
    connect(m_view, &ManualView::sourceChanged, this, [this](const QUrl& url) {
        m_shownPath = url.path();
        for (int row = 0; row < m_contents->count(); ++row) {
            if (m_contents->item(row)->data(Qt::UserRole).toUrl().path() == m_shownPath)
                m_contents->setCurrentRow(row);
        }
    });
}

void ManualWindow::showPage(const QString& page)
{
    m_view->setSource(ManualView::urlOf(page));
    m_view->setFocus();
}

void ManualWindow::relabel()
{
    setWindowTitle(tr("Stoker’s manual"));
    m_back->setAccessibleName(tr("Back"));
    m_back->setToolTip(tr("Back"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_contents->setAccessibleName(tr("Contents"));
    m_view->setAccessibleName(windowTitle());
    narrowContents();
}

void ManualWindow::narrowContents()
{
    bool isFound = false;
    for (int row = 0; row < m_contents->count(); ++row) {
        QListWidgetItem* item = m_contents->item(row);
        const QString page = ManualView::markdownOf(item->data(Qt::UserRole).toUrl()).simplified();
        item->setHidden(!page.contains(m_search->text().simplified(), Qt::CaseInsensitive));
        isFound = isFound || !item->isHidden();
    }
    const QString language = currentLanguage() == Language::English ? QString() : tr("The manual is in English.");
    m_note->say(((isFound ? QString() : tr("No page has that.")) + u' ' + language).trimmed(), Severity::Note);
}

void ManualWindow::findNext()
{
    const QString words = m_search->text().trimmed();
    if (words.isEmpty() || m_view->find(words))
        return;
    m_view->moveCursor(QTextCursor::Start);
    for (int ahead = 1; ahead < m_contents->count(); ++ahead) {
        const int row = (m_contents->currentRow() + ahead) % m_contents->count();
        if (!m_contents->item(row)->isHidden())
            return m_contents->setCurrentRow(row);
    }
    m_view->find(words);
}

} // namespace stoker::gui
