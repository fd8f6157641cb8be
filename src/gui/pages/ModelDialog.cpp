#include "gui/pages/ModelDialog.h"

#include "app/Recipes.h"
#include "core/Files.h"
#include "gui/style/Wording.h"
#include "gui/widgets/PathEdit.h"
#include "ui_ModelDialog.h"

#include <QFileInfo>

namespace stoker::gui {
namespace {

QString scoresLine(const QString& task, const NamedValues& values)
{
    QStringList parts;
    for (const ScoreSpec& score : app::taskInfo(task).scores) {
        if (values.contains(score.key))
            parts << score.label.text() + u' ' + score.format(values.at(score.key));
    }
    return joinParts(parts);
}

Panels previewOfFirst(app::LoadedModel& model, const QStringList& inputs, const Progress& progress)
{
    const Schema schema = app::taskInfo(model.task()).previewInputs;
    const auto file = std::ranges::find(schema.specs(), SettingType::File, &SettingSpec::type);
    if (inputs.isEmpty() || file == schema.specs().end())
        return {};
    PreviewSample sample;
    sample.inputs.set(file->key, model.inputsIn({inputs.front()}, progress).front());
    return toPanels(model.preview(sample, progress));
}

} // namespace

ModelDialog::ModelDialog(const Workbench& workbench, QString model, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ModelDialog>())
    , m_workbench(workbench)
    , m_workspacePath(workbench.library().path())
    , m_model(std::move(model))
    , m_inputs(new PathEdit(PathEdit::Kind::Folders, QStringLiteral("predictInputs"), tr("Files or folders"), this))
    , m_output(
          new PathEdit(PathEdit::Kind::Folder, QStringLiteral("predictOutput"), tr("Folder for the results"), this))
{
    m_ui->setupUi(this);
    m_ui->fields->setWidget(1, QFormLayout::FieldRole, m_inputs);
    m_ui->fields->setWidget(2, QFormLayout::FieldRole, m_output);
    m_ui->modelName->setText(m_model);
    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(std::chrono::milliseconds(400));

    connect(m_inputs, &PathEdit::edited, &m_previewDelay, qOverload<>(&QTimer::start));
    connect(&m_previewDelay, &QTimer::timeout, this, &ModelDialog::preview);
    connect(m_ui->scoreButton, &QPushButton::clicked, this, &ModelDialog::score);
    connect(m_ui->predictButton, &QPushButton::clicked, this, &ModelDialog::predict);
    connect(m_ui->closeModelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->stopModelButton, &QPushButton::clicked, this, [this] {
        m_worker.cancel();
        showBusy(false);
        m_ui->modelNotice->say(tr("Stopped. The results so far are kept."), Severity::Note);
    });
    connect(&m_worker, &Worker::progressed, m_ui->modelProgress, &QProgressBar::setValue);
    connect(this, &QDialog::finished, this, [this] {
        m_previewDelay.stop();
        m_worker.retire(this);
    });
    showBusy(false);
    preview();
}

ModelDialog::~ModelDialog() = default;

QStringList ModelDialog::inputs() const
{
    QStringList paths;
    for (const QString& typed : m_inputs->paths())
        paths << absolutePath(typed);
    return paths;
}

void ModelDialog::preview()
{
    m_ui->modelNotice->dismiss();
    m_ui->modelPreview->setPlaceholder(tr("Making the preview…"));
    m_worker.replace(
        [workspace = m_workspacePath, name = m_model, files = inputs()](const Progress& progress) {
            app::LoadedModel model(workspace, {.model = name});
            return std::pair(model.description(), previewOfFirst(model, files, progress));
        },
        [this](const std::pair<QString, Panels>& made) {
            m_ui->modelName->setText(joinParts({QFileInfo(m_model).fileName(), made.first}));
            m_ui->modelPreview->setPlaceholder(tr("Name files or folders above, or drop them there."));
            m_ui->modelPreview->setPanels(made.second);
        },
        [this](const Error& error) {
            m_ui->modelPreview->setPlaceholder(tr("No preview"));
            m_ui->modelNotice->say(error.message().text());
        });
}

void ModelDialog::score()
{
    Assignments files;
    for (const QString& path : inputs())
        files.push_back({QLatin1String(app::keys::kData), path});
    start([files](app::LoadedModel& model, const Say& say, const Progress& progress) {
        const auto onSample = [&](const app::SampleScores& sample) {
            say(joinParts({sample.name, scoresLine(model.task(), sample.scores)}));
        };
        const app::Evaluation evaluation = model.evaluate(files, onSample, progress);
        return tr("Mean of %1: %2. %3")
            .arg(countText(evaluation.count), scoresLine(model.task(), evaluation.scores), evaluation.protocol.text());
    });
}

void ModelDialog::predict()
{
    const QString folder = m_output->paths().value(0);
    if (folder.isEmpty()) {
        m_ui->modelNotice->say(tr("Name a folder for the results."));
        return;
    }
    start([files = inputs(), folder](app::LoadedModel& model, const Say& say, const Progress& progress) {
        qint64 count = 0;
        const auto onDone = [&](const app::Prediction& done) {
            ++count;
            say(tr("%1 → %2").arg(done.input, done.output));
        };
        model.predict(files, folder, onDone, progress);
        return tr("Results written to %1: %2.").arg(absolutePath(folder), countText(count));
    });
}

void ModelDialog::start(Job job)
{
    if (inputs().isEmpty()) {
        m_ui->modelNotice->say(tr("Name the files or folders first."));
        return;
    }
    m_previewDelay.stop();
    m_ui->modelLog->clear();
    m_ui->modelNotice->dismiss();
    m_ui->modelProgress->setValue(0);
    showBusy(true);
    const Say say = [this](const QString& line) {
        QMetaObject::invokeMethod(
            this, [this, line] { m_ui->modelLog->appendPlainText(line); }, Qt::QueuedConnection);
    };
    // A run that is training keeps the GPU to itself.
    const app::ModelRequest request{
        .model = m_model, .device = m_workbench.hasRunInTraining() ? QStringLiteral("cpu") : QStringLiteral("auto")};
    m_worker.append(
        [workspace = m_workspacePath, request, job = std::move(job), say](const Progress& progress) {
            qint64 failures = 0;
            app::LoadedModel model(workspace, request, [&](const Finding& finding) {
                failures += finding.severity == Severity::Note ? 0 : 1;
                say(withSeverity(finding.message.text(), finding.severity));
            });
            const QString words = job(model, say, progress);
            return std::pair(words, failures);
        },
        [this](const std::pair<QString, qint64>& outcome) {
            showBusy(false);
            if (outcome.second > 0)
                m_ui->modelNotice->say(
                    tr("%1 Problems, listed above: %2.").arg(outcome.first, countText(outcome.second)),
                    Severity::Warning);
            else
                m_ui->modelNotice->say(outcome.first, Severity::Note);
        },
        [this](const Error& error) {
            showBusy(false);
            m_ui->modelNotice->say(error.message().text());
        });
}

void ModelDialog::showBusy(bool isBusy)
{
    for (QWidget* control : std::initializer_list<QWidget*>{m_inputs, m_output, m_ui->scoreButton, m_ui->predictButton})
        control->setEnabled(!isBusy);
    m_ui->modelProgress->setVisible(isBusy);
    m_ui->stopModelButton->setVisible(isBusy);
}

} // namespace stoker::gui
