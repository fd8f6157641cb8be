#pragma once

#include "app/Examination.h"
#include "gui/state/Workbench.h"
#include "gui/widgets/Panels.h"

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

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Outlook {
        app::Examination examination;
        Panels samples;
        QString freeName;
    };

    void startFromForm();
    void launch(const app::NewRunRequest& request, app::Training::Listener listener);
    [[nodiscard]] bool isStarting() const;
    void showTraining();
    void showEnd(const app::Ended& end);
    void showRefusal(const Error& error);

    void scheduleCheck();
    void stopChecking();
    void check();
    void showOutlook(const Outlook& outlook);
    void addFinding(const QString& text, Severity severity);
    void makeForecast();
    void setForecast(const QString& headline, const QString& detail);

    std::unique_ptr<Ui::NewRunPage> m_ui;
    Workbench& m_workbench;
    NewRunForm* m_form;
    QTimer m_checkDelay;
    Worker m_checker;
    Worker m_forecaster;
};

} // namespace stoker::gui
