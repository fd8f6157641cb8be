#include "gui/pages/Sidebar.h"

#include "gui/style/Theme.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/RunDelegate.h"
#include "ui_Sidebar.h"

#include <QDesktopServices>
#include <QMenu>
#include <QPainter>
#include <QUrl>

namespace stoker::gui {

Sidebar::Sidebar(Workbench& workbench)
    : m_ui(std::make_unique<Ui::Sidebar>())
    , m_workbench(workbench)
{
    m_ui->setupUi(this);
    setFixedWidth(fontMetrics().height() * 15);
    m_filter.setSourceModel(&workbench.runs());
    m_filter.setFilterRole(RunListModel::SearchRole);
    m_filter.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_ui->runList->setModel(&m_filter);
    m_ui->runList->setItemDelegate(new RunDelegate(this));

    connect(m_ui->newRunButton, &QPushButton::clicked, this, &Sidebar::newRunRequested);
    connect(m_ui->search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter.setFilterFixedString(text.trimmed());
        refresh();
    });
    connect(m_ui->runList, &QWidget::customContextMenuRequested, this, &Sidebar::showMenu);
    connect(m_ui->runList, &QListView::pressed, this,
            [this](const QModelIndex& index) { Q_EMIT runChosen(index.data().toString()); });
    // The selection also moves when rows go or are filtered out, which is no choice of the user's.
    connect(m_ui->runList->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (m_ui->runList->hasFocus() && !selected.isEmpty()) {
                    const QString name = selected.indexes().first().data().toString();
                    if (name != m_workbench.run().name())
                        QMetaObject::invokeMethod(
                            this, [this, name] { Q_EMIT runChosen(name); }, Qt::QueuedConnection);
                }
            });
    connect(&workbench.training(), &LocalTraining::started, m_ui->search, &QLineEdit::clear);
    connect(&workbench, &Workbench::listed, this, &Sidebar::refresh);
    connect(&workbench.run(), &WatchedRun::opened, this, &Sidebar::refresh);
}

Sidebar::~Sidebar() = default;

void Sidebar::focusSearch()
{
    m_ui->search->setFocus();
    m_ui->search->selectAll();
}

void Sidebar::setShowsSelection(bool shown)
{
    m_showsSelection = shown;
    refresh();
}

void Sidebar::refresh()
{
    const QString emptyText = m_workbench.runs().rowCount() == 0 ? tr("No runs yet.") : tr("No run matches.");
    if (!m_workbench.problem().isEmpty())
        m_ui->listNotice->say(m_workbench.problem().text());
    else
        m_ui->listNotice->say(m_filter.rowCount() == 0 ? emptyText : QString(), Severity::Note);

    const QModelIndex index =
        m_filter.match(m_filter.index(0, 0), Qt::DisplayRole, m_workbench.run().name(), 1, Qt::MatchExactly).value(0);
    QItemSelectionModel* selection = m_ui->runList->selectionModel();
    if (!m_showsSelection || !index.isValid())
        selection->clearSelection();
    else if (!selection->isSelected(index))
        selection->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void Sidebar::showMenu(const QPoint& position)
{
    const QString name = m_ui->runList->indexAt(position).data().toString();
    const RunSummary* run = m_workbench.runs().find(name);
    if (!run)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show &folder"), this, [this, name] { openFolder(name); });
    menu->addAction(tr("&Delete…"), this, [this, name] { askToDelete(name); })->setEnabled(!isLive(run->state));
    menu->popup(m_ui->runList->viewport()->mapToGlobal(position));
}

void Sidebar::askToDelete(const QString& name)
{
    ask(this,
        {.text = tr("Delete the run “%1”?").arg(name),
         .detail = tr("Its checkpoints and history go to the trash, or are gone for good where there is none. "
                      "Your data is not touched."),
         .yes = tr("Delete run")},
        [this, name] { m_workbench.tend([name](const app::Library& library) { library.removeRun(name); }); });
}

void Sidebar::openFolder(const QString& name) const
{
    if (const RunSummary* run = m_workbench.runs().find(name))
        QDesktopServices::openUrl(QUrl::fromLocalFile(run->path));
}

void Sidebar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().sidebar);
    painter.fillRect(width() - 1, 0, 1, height(), colors().raised);
}

} // namespace stoker::gui
