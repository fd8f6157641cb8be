#pragma once

#include "app/Forecast.h"
#include "app/Import.h"
#include "gui/pages/Outlook.h"
#include "gui/state/Workbench.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace stoker::gui {

namespace Ui {
class NewRunPage;
}

class NewRunForm;

/// The form for a new run, beside what that run would meet: samples, findings and a forecast.
class NewRunPage : public QWidget {
    Q_OBJECT

public:
    explicit NewRunPage(Workbench& workbench);
    ~NewRunPage() override;

    [[nodiscard]] NewRunForm& form() const { return *m_form; }
    /// Shows `request` in the form and starts it. If it cannot start, the form says why.
    void start(const app::NewRunRequest& request, app::Training::Listener listener = {});

    /// Shows a job that isEditable() in the form, until it is saved or the page is left.
    void edit(const app::Job& job);
    /// Writes the recipe and opens it. What the import changed is listed for as long as that stays chosen.
    void importSettings(const QString& file, const QString& recipeFile);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void startFromForm();
    /// With `startsQueue`, the user wanted it to start as soon as it can.
    void enqueue(bool startsQueue);
    void stopEditing();
    /// Those of the runs, and the best ones to come of the queue and of `jobs`.
    void offerCheckpoints(QStringList jobs);
    /// That of the form, which for a job keeps its recipe and may keep its name.
    [[nodiscard]] app::NewRunRequest request() const;
    void launch(const app::NewRunRequest& request, app::Training::Listener listener);
    [[nodiscard]] bool isStarting() const;
    void showTraining();
    void showEnd(const app::Ended& end);
    void showRefusal(const Error& error);

    void scheduleCheck();
    void stopChecking();
    void adoptWeights();
    void check();
    void checkEveryFile();
    void showOutlook(const Outlook& outlook);
    void showFindings(const Findings& findings);
    void offerFixes(const Findings& findings);
    void findBatchSize();
    void addFinding(const QString& text, Severity severity);
    void makeForecast();
    void showForecast(const app::Forecast& forecast);
    void setForecast(const QString& headline, const QString& detail);

    std::unique_ptr<Ui::NewRunPage> m_ui;
    Workbench& m_workbench;
    NewRunForm* m_form;
    bool m_isReady = false;    ///< As far as the last check has shown.
    app::JobOutline m_outline; ///< Likewise.
    std::optional<app::Job> m_edited;
    bool m_isEnqueuing = false;
    Findings m_forecastFindings;

    app::ImportedRecipe m_imported;
    QTimer m_checkDelay;
    Worker m_importer;
    Worker m_checker;
    Worker m_forecaster;
};

} // namespace stoker::gui
