#pragma once

#include "gui/state/Workbench.h"

#include <QMainWindow>

#include <memory>

namespace stoker::gui {

namespace Ui {
class MainWindow;
}

class ComparePage;
class NewRunPage;
class RunPage;
class Sidebar;
class WelcomePage;

/// Joins the sidebar, the pages and the menus, and decides what closing the window means.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `workbench` must outlive the window.
    explicit MainWindow(Workbench& workbench);
    ~MainWindow() override;

    /// `listener` also hears the run's events, on the training's threads.
    void startRun(const app::NewRunRequest& request, app::Training::Listener listener = {});

    /// Opens a dialog for a checkpoint or a weights file.
    void useModel(const QString& model);
    void importSettings(const QString& file, const QString& recipeFile);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Closing { No, AfterStop, AfterHandOver };

    void connectPages();
    void setUpMenus();
    void setUpAppearanceMenu();
    void showPage(QWidget* page);
    void followWorkspace();
    void compare(const QStringList& runs);
    /// Closes once a run that trains here has been stopped and saved, and taken up by another process if it is to go
    /// on.
    void saveAndClose(Closing how);
    void stayOpen(const QString& run);
    void followEnd(const app::Ended& end);
    void updateRunMenu();
    void loadWeights(qint64 step);
    void askToImport(const QString& file);
    void copyDiagnostics();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Workbench& m_workbench;
    Sidebar* m_sidebar = nullptr;
    WelcomePage* m_welcome = nullptr;
    NewRunPage* m_newRun = nullptr;
    RunPage* m_runPage = nullptr;
    ComparePage* m_comparePage = nullptr;
    QAction* m_deleteRun = nullptr;
    Closing m_closing = Closing::No;
    Worker m_handOver;
    std::shared_ptr<void> m_queueHold; ///< During a hand-over.
    Worker m_diagnoser;
};

} // namespace stoker::gui
