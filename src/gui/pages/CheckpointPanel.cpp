#include "gui/pages/CheckpointPanel.h"

#include "app/Models.h"
#include "gui/pages/ModelDialog.h"
#include "gui/pages/Resuming.h"
#include "gui/pages/Trusting.h"
#include "gui/style/Theme.h"
#include "gui/style/Wording.h"
#include "gui/widgets/Dialogs.h"
#include "ui_CheckpointPanel.h"

namespace stoker::gui {

CheckpointPanel::CheckpointPanel(Workbench& workbench)
    : m_ui(std::make_unique<Ui::CheckpointPanel>())
    , m_workbench(workbench)
{
    m_ui->setupUi(this);
    setFixedWidth(fontMetrics().height() * 22);

    const auto onClick = [this](QPushButton* button, std::function<void(const CheckpointInfo&)> action) {
        connect(button, &QPushButton::clicked, this, [this, action = std::move(action)] {
            if (const CheckpointInfo* info = checkpoint())
                action(CheckpointInfo(*info));
        });
    };
    const auto onTrustedClick = [&](QPushButton* button, const std::function<void(const CheckpointInfo&)>& action) {
        onClick(button, [this, action](const CheckpointInfo& info) {
            whenTrusted(m_workbench, this, [action, info] { action(info); });
        });
    };
    onTrustedClick(m_ui->resumeCheckpointButton,
                   [this](const auto& info) { resumeFrom(m_workbench, info.step, this); });
    onTrustedClick(m_ui->changeCheckpointButton, [this](const auto& info) { changeRun(m_workbench, info.step, this); });
    onClick(m_ui->loadWeightsButton, [this](const auto& info) { Q_EMIT loadWeightsRequested(info.step); });
    onClick(m_ui->previewButton, [this](const auto& info) { Q_EMIT previewRequested(info.step); });
    onTrustedClick(m_ui->useButton, [this](const auto& info) {
        (new ModelDialog(m_workbench, m_workbench.run().reference(info.step), window()))->show();
    });
    onClick(m_ui->deleteButton, [this](const auto& info) { askToDelete(info.step); });
    onClick(m_ui->pinButton, [this](const CheckpointInfo& info) {
        m_workbench.tend([name = m_run, step = info.step, pinned = !info.pinned](const app::Library& library) {
            library.setPinned(name, step, pinned);
        });
    });
    onTrustedClick(m_ui->exportButton, [this](const CheckpointInfo& info) {
        const QString file = chooseNewFile(
            this,
            m_workbench.run().hasOwnNetwork() ? tr("Export as TorchScript (.pt), .pth or .safetensors")
                                              : tr("Export weights as .safetensors, .pth or .onnx"),
            QStringLiteral("export"), QStringLiteral("%1-%2.safetensors").arg(m_run, QString::number(info.step)));
        if (!file.isEmpty() && m_step == info.step)
            exportTo(file);
    });
    connect(&workbench, &Workbench::trustChanged, this, [this] { setStep(m_step); });
    connect(m_ui->note, &QLineEdit::editingFinished, this, &CheckpointPanel::saveNote);
    connect(&workbench.run(), &WatchedRun::statusChanged, this, &CheckpointPanel::showResume);
    connect(&workbench.training(), &LocalTraining::changed, this, &CheckpointPanel::showResume);
}

CheckpointPanel::~CheckpointPanel()
{
    // The note loses its focus as the widgets go, when this object is no longer whole.
    m_ui->note->disconnect(this);
}

const CheckpointInfo* CheckpointPanel::checkpoint() const
{
    return m_step && m_run == m_workbench.run().name() ? m_workbench.run().checkpoint(*m_step) : nullptr;
}

void CheckpointPanel::setStep(std::optional<qint64> step)
{
    const bool isAnother = step != m_step || m_run != m_workbench.run().name();
    if (isAnother) {
        saveNote();
        m_ui->exportNotice->dismiss();
    }
    m_run = m_workbench.run().name();
    m_step = step;

    const CheckpointInfo* info = checkpoint();
    const bool usable = info && info->integrity != Integrity::Damaged;
    m_ui->checkpointTitle->setText(info ? tr("Step %1").arg(countText(info->step)) : tr("No checkpoint"));
    if (isAnother || !m_ui->note->hasFocus())
        m_ui->note->setText(info ? info->note : QString());
    m_ui->note->setEnabled(info != nullptr);
    m_ui->loadWeightsButton->setEnabled(usable);
    m_ui->previewButton->setEnabled(usable);
    m_ui->useButton->setEnabled(usable);
    m_ui->exportButton->setEnabled(usable);
    m_ui->pinButton->setEnabled(info != nullptr);
    m_ui->pinButton->setText(info && info->pinned ? tr("Unpin") : tr("Pin"));
    m_ui->deleteButton->setEnabled(info && !info->pinned);
    m_ui->deleteButton->setToolTip(info && info->pinned ? tr("Unpin it first") : QString());
    showIntegrity(info);
    showResume();
    loadPictures(usable ? info : nullptr);
}

void CheckpointPanel::showIntegrity(const CheckpointInfo* info)
{
    const Integrity integrity = info ? info->integrity : Integrity::Unchecked;
    m_ui->damage->say(integrity == Integrity::Damaged ? info->damage.text() : QString(), Severity::Warning);
    const auto state = [this](const QString& text, const char* tone) {
        m_ui->integrity->setText(text);
        setTone(m_ui->integrity, QLatin1String(tone));
    };
    switch (integrity) {
    case Integrity::Unchecked:
        return state(info ? tr("Not verified yet") : QString(), "muted");
    case Integrity::Intact:
        return state(tr("Verified"), "good");
    case Integrity::Damaged:
        return state(tr("Damaged"), "warning");
    }
}

void CheckpointPanel::showResume()
{
    const WatchedRun& run = m_workbench.run();
    const CheckpointInfo* info = checkpoint();
    const bool usable = info && info->integrity != Integrity::Damaged;
    const bool branches = usable && info->step != run.newestUsableStep();
    const QString obstacle = !branches && isLive(run.summary().state) ? tr("This run is training now.") : QString();
    const QString outcome = branches
                                ? tr("Later checkpoints exist, so this starts a branch: %1. Nothing is overwritten.")
                                      .arg(run.checkpointList().branchName)
                                : tr("This is the newest intact checkpoint, so the same run goes on.");
    m_ui->resumeCheckpointButton->setEnabled(usable && obstacle.isEmpty());
    m_ui->changeCheckpointButton->setEnabled(usable && obstacle.isEmpty());
    m_ui->resumeHeadline->setText(usable ? tr("Continues training from step %1.").arg(countText(info->step))
                                         : tr("Needs an intact checkpoint."));
    m_ui->resumeNote->say(!usable ? QString() : obstacle.isEmpty() ? outcome : obstacle, Severity::Note);
}

void CheckpointPanel::loadPictures(const CheckpointInfo* info)
{
    const std::vector<PreviewSample>& samples = m_workbench.run().facts().details.previewSamples;
    const QString file = info && !samples.empty() && !m_workbench.awaitsTrust() ? info->path : QString();
    if (file.isEmpty()) {
        m_painter.cancel();
        m_pictured.clear();
        m_ui->checkpointPictures->setPlaceholder(
            m_workbench.awaitsTrust() ? tr("No picture until you allow its own network on the Preview page")
                                      : tr("No picture"));
        return;
    }
    if (std::exchange(m_pictured, file) == file)
        return;
    m_ui->checkpointPictures->setPlaceholder(tr("Making the picture…"));
    m_painter.replace(
        [workspace = m_workbench.library().path(), request = m_workbench.modelRequest(file),
         sample = samples.front()](const Progress& progress) {
            Panels panels = toPanels(app::LoadedModel(workspace, request).preview(sample, progress));
            const bool hasBaseline = std::ranges::count(panels, PanelRole::Baseline, &Panel::role) > 0;
            std::erase_if(panels, [beside = hasBaseline ? PanelRole::Baseline : PanelRole::Input](const Panel& panel) {
                return panel.role != PanelRole::Output && panel.role != beside;
            });
            return panels;
        },
        [this](const Panels& panels) { m_ui->checkpointPictures->setPanels(panels, static_cast<int>(panels.size())); },
        [this](const Error& error) { m_ui->checkpointPictures->setPlaceholder(error.message().text()); });
}

void CheckpointPanel::exportTo(const QString& file)
{
    const CheckpointInfo* info = checkpoint();
    if (!info)
        return;
    m_ui->exportNotice->say(tr("Exporting…"), Severity::Note);
    m_exporter.append(
        [workspace = m_workbench.library().path(), request = m_workbench.modelRequest(info->path),
         file](const Progress&) {
            app::LoadedModel loaded(workspace, request);
            return tr("Exported %1 to %2").arg(loaded.description().text(), loaded.exportWeights(file));
        },
        [this](const QString& outcome) { m_ui->exportNotice->say(outcome, Severity::Note); },
        [this](const Error& error) { m_ui->exportNotice->say(error.message().text()); });
}

void CheckpointPanel::saveNote()
{
    if (!m_step || !m_ui->note->isModified())
        return;
    m_ui->note->setModified(false);
    m_workbench.tend([name = m_run, step = *m_step, note = m_ui->note->text().trimmed()](const app::Library& library) {
        library.setNote(name, step, note);
    });
}

void CheckpointPanel::askToDelete(qint64 step)
{
    ask(this,
        {.text = tr("Delete the checkpoint at step %1 of “%2”?").arg(countText(step), m_run),
         .detail = tr("It goes to the trash, or is gone for good where there is none."),
         .yes = tr("Delete checkpoint")},
        [this, name = m_run, step] {
            m_workbench.tend([name, step](const app::Library& library) { library.removeCheckpoint(name, step); });
        });
}

} // namespace stoker::gui
