#include "gui/MainWindow.h"

#include "app/Detached.h"
#include "app/Doctor.h"
#include "gui/pages/AlertBar.h"
#include "gui/pages/BatchSizeDialog.h"
#include "gui/pages/ComparePage.h"
#include "gui/pages/ModelDialog.h"
#include "gui/pages/NewRunForm.h"
#include "gui/pages/NewRunPage.h"
#include "gui/pages/RunPage.h"
#include "gui/pages/Sidebar.h"
#include "gui/pages/WelcomePage.h"
#include "gui/style/Theme.h"
#include "gui/style/Wording.h"
#include "gui/widgets/Dialogs.h"
#include "ui_MainWindow.h"

#include <QActionGroup>
#include <QClipboard>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QToolTip>

namespace stoker::gui {
namespace {

constexpr QSize kRoomForFrame(16, 48);
const QString kGeometryKey = QStringLiteral("window/geometry");
const QString kAppearanceKey = QStringLiteral("window/appearance");

Appearance storedAppearance()
{
    const int stored = QSettings().value(kAppearanceKey).toInt();
    return static_cast<Appearance>(std::clamp(stored, 0, static_cast<int>(Appearance::Dark)));
}

} // namespace

MainWindow::MainWindow(Workbench& workbench)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_workbench(workbench)
{
    applyTheme(storedAppearance());
    m_ui->setupUi(this);
    setWindowIcon(QIcon(QStringLiteral(":/icons/stoker.png")));

    m_sidebar = new Sidebar(workbench);
    m_welcome = new WelcomePage;
    m_newRun = new NewRunPage(workbench);
    m_runPage = new RunPage(workbench);
    m_comparePage = new ComparePage(workbench.comparison());
    m_ui->columns->insertWidget(0, m_sidebar);
    m_ui->content->insertWidget(0, new AlertBar(workbench));
    // Blank until the runs are listed, so that the welcome does not flash by.
    for (QWidget* page : std::initializer_list<QWidget*>{new QWidget, m_welcome, m_newRun, m_runPage, m_comparePage})
        m_ui->pages->addWidget(page);
    connectPages();
    setUpMenus();
    updateRunMenu();

    if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray()))
        resize(size().boundedTo(screen()->availableSize() - kRoomForFrame));
}

MainWindow::~MainWindow() = default;

void MainWindow::connectPages()
{
    const auto showNewRun = [this] { showPage(m_newRun); };
    connect(m_ui->newRunAction, &QAction::triggered, this, showNewRun);
    connect(m_sidebar, &Sidebar::newRunRequested, this, showNewRun);
    connect(m_welcome, &WelcomePage::newRunRequested, this, showNewRun);
    connect(m_welcome, &WelcomePage::sampleRunRequested, this,
            [this] { startRun({.recipe = app::builtInRecipes().at(0).source}); });
    connect(m_sidebar, &Sidebar::runChosen, this, [this](const QString& name) {
        m_workbench.select(name);
        showPage(m_runPage);
    });
    connect(m_sidebar, &Sidebar::comparisonChosen, this, &MainWindow::compare);
    connect(m_sidebar, &Sidebar::editJobRequested, this, [this](const app::Job& job) {
        showPage(m_newRun);
        m_newRun->edit(job);
    });
    connect(m_runPage, &RunPage::loadWeightsRequested, this, &MainWindow::loadWeights);

    connect(&m_workbench, &Workbench::listed, this, &MainWindow::followWorkspace);
    connect(&m_workbench.training(), &LocalTraining::started, this, [this] {
        m_runPage->showTrainPage();
        showPage(m_runPage);
        m_runPage->setFocus();
    });
    connect(&m_workbench.training(), &LocalTraining::ended, this, &MainWindow::followEnd);
}

void MainWindow::setUpMenus()
{
    connect(m_ui->openRecipeAction, &QAction::triggered, this, [this] {
        showPage(m_newRun);
        m_newRun->form().chooseRecipeFile();
    });
    connect(m_ui->importAction, &QAction::triggered, this, [this] {
        const QString filter = tr("Scripts and settings (*.sh *.yml *.yaml *.txt);;All files (*)");
        if (const QString file = chooseFile(this, tr("Import settings"), QStringLiteral("import"), filter);
            !file.isEmpty())
            askToImport(file);
    });
    connect(m_ui->openWeightsAction, &QAction::triggered, this, [this] {
        const QString filter = tr("Weights (*.pth *.safetensors *.pt *.ckpt);;All files (*)");
        if (const QString file = chooseFile(this, tr("Use a weights file"), QStringLiteral("weightsFile"), filter);
            !file.isEmpty())
            useModel(file);
    });
    connect(m_ui->openWorkspaceAction, &QAction::triggered, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_workbench.library().path())); });
    connect(m_ui->switchWorkspaceAction, &QAction::triggered, this, [this] {
        if (const QString folder = chooseFolder(this, tr("Switch workspace"), QStringLiteral("workspace"));
            !folder.isEmpty())
            m_workbench.open(folder);
    });
    connect(&m_workbench.training(), &LocalTraining::changed, this,
            [this] { m_ui->switchWorkspaceAction->setEnabled(!m_workbench.training().isActive()); });
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->findAction, &QAction::triggered, m_sidebar, &Sidebar::focusSearch);
    connect(m_ui->diagnosticsAction, &QAction::triggered, this, &MainWindow::copyDiagnostics);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->aboutQtAction, &QAction::triggered, qApp, &QApplication::aboutQt);

    m_ui->runMenu->addActions(m_runPage->commands());
    m_ui->runMenu->addAction(tr("Find the best &batch size…"), this,
                             [this] { BatchSizeDialog::openFor(m_workbench, this); });
    m_ui->runMenu->addAction(tr("&Use on files…"), this, [this] { useModel(m_workbench.run().name()); });
    m_ui->runMenu->addAction(tr("C&ompare or export curves"), this, [this] { compare({m_workbench.run().name()}); });
    m_ui->runMenu->addSeparator();
    m_ui->runMenu->addAction(tr("Show &folder"), this, [this] { m_sidebar->openFolder(m_workbench.run().name()); });
    m_deleteRun = m_ui->runMenu->addAction(tr("&Delete run…"), this,
                                           [this] { m_sidebar->askToDelete(m_workbench.run().name()); });

    m_ui->viewMenu->insertActions(m_ui->findAction, m_runPage->pageActions());
    m_ui->viewMenu->insertSeparator(m_ui->findAction);
    for (const QAction* action : m_runPage->pageActions())
        connect(action, &QAction::triggered, this, [this] { showPage(m_runPage); });
    setUpAppearanceMenu();
}

void MainWindow::setUpAppearanceMenu()
{
    auto* group = new QActionGroup(this);
    for (const auto& [action, appearance] : {std::pair{m_ui->systemAction, Appearance::System},
                                             {m_ui->lightAction, Appearance::Light},
                                             {m_ui->darkAction, Appearance::Dark}}) {
        group->addAction(action)->setChecked(appearance == storedAppearance());
        connect(action, &QAction::triggered, this, [chosen = appearance] {
            QSettings().setValue(kAppearanceKey, static_cast<int>(chosen));
            applyTheme(chosen);
        });
    }
}

void MainWindow::startRun(const app::NewRunRequest& request, app::Training::Listener listener)
{
    showPage(m_newRun);
    m_newRun->start(request, std::move(listener));
}

void MainWindow::loadWeights(qint64 step)
{
    const WatchedRun& run = m_workbench.run();
    m_newRun->form().setSource(run.reference(step), run.summary().recipe, run.summary().task,
                               run.facts().details.settings);
    showPage(m_newRun);
}

void MainWindow::useModel(const QString& model)
{
    (new ModelDialog(m_workbench, model, this))->show();
}

void MainWindow::askToImport(const QString& file)
{
    const QString recipe = chooseNewFile(this, tr("Save the recipe"), QStringLiteral("recipe"),
                                         QFileInfo(file).completeBaseName() + QStringLiteral(".toml"));
    if (!recipe.isEmpty())
        importSettings(file, recipe);
}

void MainWindow::importSettings(const QString& file, const QString& recipeFile)
{
    showPage(m_newRun);
    m_newRun->importSettings(file, recipeFile);
}

void MainWindow::showPage(QWidget* page)
{
    if (m_ui->pages->currentWidget() == page)
        return;
    m_ui->pages->setCurrentWidget(page);
    if (page != m_comparePage)
        m_workbench.compare({});
    m_sidebar->setShowsSelection(page == m_runPage);
    if (page != m_runPage && page != m_comparePage)
        page->setFocus();
    updateRunMenu();
}

void MainWindow::followWorkspace()
{
    m_welcome->setProblem(m_workbench.problem().text());
    if (m_ui->pages->currentWidget() != m_newRun && m_workbench.comparison().runs().empty())
        showPage(m_workbench.run().name().isEmpty() ? static_cast<QWidget*>(m_welcome) : m_runPage);
    updateRunMenu();
}

void MainWindow::updateRunMenu()
{
    const WatchedRun& run = m_workbench.run();
    const bool showsRun = m_ui->pages->currentWidget() == m_runPage;
    m_ui->runMenu->menuAction()->setEnabled(showsRun);
    m_deleteRun->setEnabled(!isLive(run.summary().state));
    for (QAction* action : m_runPage->pageActions())
        action->setEnabled(!run.name().isEmpty());
    setWindowTitle(showsRun ? tr("%1 – Stoker").arg(run.name()) : tr("Stoker"));
}

void MainWindow::compare(const QStringList& runs)
{
    m_workbench.compare(runs);
    showPage(m_comparePage);
}

void MainWindow::saveAndClose(Closing how)
{
    m_closing = how;
    if (how == Closing::AfterHandOver && !m_queueHold)
        m_queueHold = app::Queue(m_workbench.library().path()).hold();
    if (m_workbench.training().isActive())
        m_workbench.training().send({Command::Stop});
    else
        close();
}

/// So that the user learns what has failed.
void MainWindow::stayOpen(const QString& run)
{
    m_closing = Closing::No;
    m_queueHold.reset();
    m_workbench.select(run);
    showPage(m_runPage);
}

void MainWindow::followEnd(const app::Ended& end)
{
    if (m_closing == Closing::No)
        return;
    if (end.error && !end.run.isEmpty()) {
        stayOpen(end.run);
    } else if (m_closing == Closing::AfterHandOver && end.state == RunState::Stopped && !end.run.isEmpty()) {
        setEnabled(false);
        m_handOver.append([path = m_workbench.library().path(),
                           run = end.run](const Progress& progress) { app::resumeDetached(path, run, progress); },
                          [this] {
                              setEnabled(true);
                              close();
                          },
                          [this, run = end.run](const Error& error) {
                              setEnabled(true);
                              stayOpen(run);
                              Q_EMIT m_workbench.failed(error.message().text());
                          });
    } else {
        close();
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const LocalTraining& training = m_workbench.training();
    if (!training.isActive()) {
        m_queueHold.reset();
        QSettings().setValue(kGeometryKey, saveGeometry());
        return;
    }
    event->ignore();
    if (m_closing != Closing::No || training.isPreparing()) {
        saveAndClose(std::max(m_closing, Closing::AfterStop));
        return;
    }
    const RunSummary* run = m_workbench.runs().find(training.run());
    const QString question = run && run->state == RunState::Paused
                                 ? tr("“%1” is paused. Let it train on after you quit?")
                                 : tr("“%1” is still training. Keep it training after you quit?");
    ask(
        this,
        {.text = question.arg(training.run()),
         .detail = tr("Either way, Stoker saves a checkpoint first. A run that trains on shows here when you open the "
                      "window again."),
         .yes = tr("Keep training"),
         .otherwise = tr("Save and quit")},
        [this] { saveAndClose(Closing::AfterHandOver); }, [this] { saveAndClose(Closing::AfterStop); });
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        m_workbench.setDormant(isMinimized());
    else if (event->type() == QEvent::ThemeChange)
        applyTheme(storedAppearance());
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPaths(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList paths = droppedPaths(event->mimeData());
    const QFileInfo first(paths.value(0));
    const auto endsIn = [&](const QString& extensions) {
        return !first.isDir() && extensions.split(u' ').contains(first.suffix(), Qt::CaseInsensitive);
    };
    if (endsIn(QStringLiteral("pth safetensors pt ckpt"))) {
        showPage(m_newRun);
        m_newRun->form().setWeights(first.filePath());
    } else if (endsIn(QStringLiteral("sh yml yaml"))) {
        QTimer::singleShot(0, this, [this, file = first.filePath()] { askToImport(file); });
    } else if (endsIn(QStringLiteral("toml"))) {
        showPage(m_newRun);
        m_newRun->form().openRecipe(first.filePath());
    } else if (!first.isDir() && m_ui->pages->currentWidget() == m_runPage) {
        m_runPage->previewFile(first.filePath());
    } else {
        showPage(m_newRun);
        m_newRun->form().setDataFolders(paths);
    }
    event->acceptProposedAction();
}

void MainWindow::copyDiagnostics()
{
    const auto tell = [this](const QString& text) {
        constexpr int kShownMs = 4000;
        QToolTip::showText(menuBar()->mapToGlobal(menuBar()->actionGeometry(m_ui->helpMenu->menuAction()).bottomLeft()),
                           plainToolTip(text), this, {}, kShownMs);
    };
    const QString run = m_ui->pages->currentWidget() == m_runPage ? m_workbench.run().name() : QString();
    m_diagnoser.replace(
        [path = m_workbench.library().path(), run](const Progress&) { return app::diagnosticReport(path, run); },
        [tell](const QStringList& lines) {
            QGuiApplication::clipboard()->setText(lines.join(u'\n') + u'\n');
            tell(tr("The diagnostics are on the clipboard."));
        },
        [tell](const Error& error) { tell(error.message().text()); });
}

void MainWindow::showAbout()
{
    QMessageBox::about(this, tr("About Stoker"),
                       tr("Stoker %1\nA desktop workbench for training neural networks.\n\n"
                          "It is built with Qt, LibTorch, OpenCV, SQLite and QCustomPlot. QCustomPlot is under the GNU "
                          "General Public License, version 3 (GPL-3.0), and so is this program as a whole. "
                          "It comes with no warranty.")
                           .arg(QCoreApplication::applicationVersion()));
}

} // namespace stoker::gui
