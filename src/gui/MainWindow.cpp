#include "gui/MainWindow.h"

#include "app/Doctor.h"
#include "gui/Pages.h"
#include "gui/pages/BatchSizeDialog.h"
#include "gui/pages/ManualWindow.h"
#include "gui/pages/ModelDialog.h"
#include "gui/pages/NewRunForm.h"
#include "gui/pages/NewRunPage.h"
#include "gui/pages/RunPage.h"
#include "gui/pages/Sidebar.h"
#include "gui/style/Theme.h"
#include "gui/style/Wording.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/FocusRing.h"
#include "gui/widgets/Readable.h"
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
constexpr auto kManualStart = "README.md";
const QString kGeometryKey = QStringLiteral("window/geometry");
const QString kAppearanceKey = QStringLiteral("window/appearance");
const QString kLanguageKey = QStringLiteral("window/language");

Appearance storedAppearance()
{
    const int stored = QSettings().value(kAppearanceKey).toInt();
    return static_cast<Appearance>(std::clamp(stored, 0, static_cast<int>(Appearance::Dark)));
}

/// Empty to follow the system.
QString storedLanguage()
{
    return QSettings().value(kLanguageKey).toString();
}

void applyStoredLook()
{
    const QString stored = storedLanguage();
    const Language language = stored.isEmpty() ? systemLanguage() : firstSpoken({stored});
    useLanguage(hasFontFor(language) ? language : Language::English);
    applyTheme(storedAppearance());
}

void explainMissingFonts(const QMenu& languages)
{
    for (QAction* action : languages.actions()) {
        if (!action->isEnabled() && action->data().isValid()) {
            const QLocale::Language language = QLocale(action->data().toString()).language();
            action->setText(MainWindow::tr("%1 (install a font for it)").arg(QLocale::languageToString(language)));
        }
    }
}

} // namespace

MainWindow::MainWindow(Workbench& workbench)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_workbench(workbench)
    , m_leaving(workbench, *this)
{
    applyStoredLook();
    Readable::introduceToScreenReaders();
    FocusRing::followFocus(this);
    m_ui->setupUi(this);
    setWindowIcon(QIcon(QStringLiteral(":/icons/stoker.png")));
    setUpFileMenu();
    setUpRunMenu();
    setUpAppearanceMenu();
    setUpLanguageMenu();
    setUpHelpMenu();
    connect(m_ui->findAction, &QAction::triggered, this, [this] { m_pages->sidebar().focusSearch(); });
    connect(&m_leaving, &Leaving::failed, this, [this](const QString& run) { m_pages->showRun(run); });
    buildPages();

    if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray()))
        resize(size().boundedTo(screen()->availableSize() - kRoomForFrame));
}

MainWindow::~MainWindow() = default;

void MainWindow::buildPages()
{
    m_pages = new Pages(m_workbench);
    setCentralWidget(m_pages);
    m_ui->runMenu->insertActions(m_ui->batchAction, m_pages->runPage().commands());
    m_ui->viewMenu->insertActions(m_ui->viewMenu->actions().constFirst(), m_pages->runPage().pageActions());
    for (const QAction* action : m_pages->runPage().pageActions())
        connect(action, &QAction::triggered, this, [this] { m_pages->turnTo(Pages::Page::Run); });
    connect(m_pages, &Pages::changed, this, &MainWindow::updateMenus);
    updateMenus();
}

void MainWindow::setUpFileMenu()
{
    connect(m_ui->newRunAction, &QAction::triggered, this, [this] { m_pages->openNewRun(); });
    connect(m_ui->openRecipeAction, &QAction::triggered, this,
            [this] { m_pages->openNewRun().form().chooseRecipeFile(); });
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
}

void MainWindow::setUpRunMenu()
{
    const WatchedRun& run = m_workbench.run();
    connect(m_ui->batchAction, &QAction::triggered, this, [this] { BatchSizeDialog::openFor(m_workbench, this); });
    connect(m_ui->useAction, &QAction::triggered, this, [this, &run] { useModel(run.name()); });
    connect(m_ui->compareAction, &QAction::triggered, this, [this, &run] { m_pages->compare({run.name()}); });
    connect(m_ui->folderAction, &QAction::triggered, this, [this, &run] { m_pages->sidebar().openFolder(run.name()); });
    connect(m_ui->deleteAction, &QAction::triggered, this,
            [this, &run] { m_pages->sidebar().askToDelete(run.name()); });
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

void MainWindow::setUpLanguageMenu()
{
    auto* group = new QActionGroup(this);
    group->addAction(m_ui->systemLanguageAction)->setChecked(true);
    for (const Language language : kLanguages) {
        QAction* action = group->addAction(m_ui->languageMenu->addAction(nativeName(language)));
        action->setData(toKey(language));
        action->setCheckable(true);
        action->setChecked(toKey(language) == storedLanguage());
        action->setEnabled(hasFontFor(language));
    }
    explainMissingFonts(*m_ui->languageMenu);
    m_ui->languageMenu->addSeparator();
    m_ui->languageMenu->addAction(m_ui->translatorNote);
    connect(group, &QActionGroup::triggered, this, [this](const QAction* action) {
        QSettings().setValue(kLanguageKey, action->data().toString());
        changeLanguage();
    });
}

void MainWindow::setUpHelpMenu()
{
    for (const auto& [action, page] : {std::pair{m_ui->manualAction, kManualStart},
                                       {m_ui->firstRunAction, "docs/first-run.md"},
                                       {m_ui->slowAction, "docs/speed.md"},
                                       {m_ui->keysAction, "docs/window.md#keys"}})
        connect(action, &QAction::triggered, this, [this, chosen = page] { showManual(QLatin1String(chosen)); });
    connect(m_ui->diagnosticsAction, &QAction::triggered, this, &MainWindow::copyDiagnostics);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->aboutQtAction, &QAction::triggered, qApp, &QApplication::aboutQt);
}

void MainWindow::updateMenus()
{
    const WatchedRun& run = m_workbench.run();
    const bool showsRun = m_pages->current() == Pages::Page::Run;
    m_ui->runMenu->menuAction()->setEnabled(showsRun);
    m_ui->deleteAction->setEnabled(!isLive(run.summary().state));
    for (QAction* action : m_pages->runPage().pageActions())
        action->setEnabled(!run.name().isEmpty());
    setWindowTitle(showsRun ? tr("%1 – Stoker").arg(run.name()) : tr("Stoker"));
}

void MainWindow::changeLanguage()
{
    const Pages::Place place = m_pages->place();
    delete std::exchange(m_pages, nullptr);
    applyStoredLook();
    m_ui->retranslateUi(this);
    explainMissingFonts(*m_ui->languageMenu);
    buildPages();
    m_pages->returnTo(place);
    if (m_manual)
        m_manual->relabel();
    m_workbench.refresh();
}

void MainWindow::startRun(const app::NewRunRequest& request, app::Training::Listener listener)
{
    m_pages->openNewRun().start(request, std::move(listener));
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
    m_pages->openNewRun().importSettings(file, recipeFile);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_leaving.mayClose());
    if (event->isAccepted())
        QSettings().setValue(kGeometryKey, saveGeometry());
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
    if (endsIn(QStringLiteral("pth safetensors pt ckpt")))
        m_pages->openNewRun().form().setWeights(first.filePath());
    else if (endsIn(QStringLiteral("sh yml yaml")))
        QTimer::singleShot(0, this, [this, file = first.filePath()] { askToImport(file); });
    else if (endsIn(QStringLiteral("toml")))
        m_pages->openNewRun().form().openRecipe(first.filePath());
    else if (!first.isDir() && m_pages->current() == Pages::Page::Run)
        m_pages->runPage().previewFile(first.filePath());
    else
        m_pages->openNewRun().form().setDataFolders(paths);
    event->acceptProposedAction();
}

void MainWindow::showManual(const QString& page)
{
    const bool keepsPlace = m_manual && page == QLatin1String(kManualStart);
    if (!m_manual)
        m_manual = new ManualWindow(this);
    m_manual->show();
    m_manual->raise();
    m_manual->activateWindow();
    if (!keepsPlace)
        m_manual->showPage(page);
}

void MainWindow::copyDiagnostics()
{
    const auto tell = [this](const QString& text) {
        constexpr int kShownMs = 4000;
        QToolTip::showText(menuBar()->mapToGlobal(menuBar()->actionGeometry(m_ui->helpMenu->menuAction()).bottomLeft()),
                           plainToolTip(text), this, {}, kShownMs);
    };
    const QString run = m_pages->current() == Pages::Page::Run ? m_workbench.run().name() : QString();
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
