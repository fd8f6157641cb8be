#include "gui/pages/BatchSizeDialog.h"

#include "core/SettingKeys.h"
#include "gui/pages/ChangeDialog.h"
#include "gui/pages/Trusting.h"
#include "gui/style/Wording.h"
#include "ui_BatchSizeDialog.h"

#include <QPushButton>

namespace stoker::gui {

BatchSizeDialog::BatchSizeDialog(Search search, const QString& remark, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::BatchSizeDialog>())
{
    m_ui->setupUi(this);
    m_ui->buttons->addButton(QDialogButtonBox::Close);
    m_ui->batchResult->say(remark, Severity::Note);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Destroying the worker would wait for a step that may take seconds.
    connect(this, &QDialog::finished, this, [this] { m_searcher.retire(this); });

    const auto showSoFar = [this](const BatchSurvey& survey) {
        QMetaObject::invokeMethod(
            this, [this, survey] { m_ui->batchPlot->setSurvey(survey); }, Qt::QueuedConnection);
    };
    m_searcher.append(
        [search = std::move(search), showSoFar](const Progress& progress) { return search(showSoFar, progress); },
        [this](const BatchSurvey& survey) { showResult(survey); },
        [this](const Error& error) { m_ui->batchResult->say(error.message().text()); });
}

BatchSizeDialog::~BatchSizeDialog() = default;

void BatchSizeDialog::openFor(Workbench& workbench, QWidget* parent)
{
    if (workbench.awaitsTrust())
        return whenTrusted(workbench, parent, [&workbench, parent] { openFor(workbench, parent); });
    const WatchedRun& run = workbench.run();
    const auto search = [path = workbench.library().path(), name = run.name()](const app::SurveyListener& listener,
                                                                               const Progress& progress) {
        return app::findBatchSizes(path, name, listener, progress);
    };
    auto* dialog = new BatchSizeDialog(
        search,
        isLive(run.summary().state) ? tr("Measuring between two steps. The run then goes on exactly as it would have.")
                                    : tr("Measuring…"),
        parent);
    connect(&run, &WatchedRun::opened, dialog, &QDialog::reject);
    connect(dialog, &BatchSizeDialog::chosen, parent, [&workbench, &run, parent](const Assignments& changes) {
        const std::optional<qint64> step = isLive(run.summary().state) ? std::nullopt : run.newestUsableStep();
        (new ChangeDialog(workbench, step, changes, parent))->open();
    });
    dialog->open();
}

void BatchSizeDialog::showResult(const BatchSurvey& survey)
{
    const std::optional<BatchTrial> best = survey.best();
    m_ui->batchPlot->setSurvey(survey);
    m_ui->batchResult->say(app::describe(survey).text(), best ? Severity::Note : Severity::Error);
    if (!best)
        return;
    auto* use = new QPushButton(tr("Use a batch of %1").arg(countText(best->batch)));
    use->setObjectName(QStringLiteral("useBatchButton"));
    use->setProperty("look", QStringLiteral("primary"));
    m_ui->buttons->addButton(use, QDialogButtonBox::AcceptRole);
    connect(use, &QPushButton::clicked, this, [this, batch = best->batch] {
        accept();
        Q_EMIT chosen({{keys::kBatch, QString::number(batch)}});
    });
}

} // namespace stoker::gui
