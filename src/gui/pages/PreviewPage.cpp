#include "gui/pages/PreviewPage.h"

#include "app/Models.h"
#include "gui/style/Wording.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/SettingEditor.h"
#include "gui/widgets/TabOrder.h"
#include "ui_PreviewPage.h"

#include <QAbstractItemView>
#include <QFileInfo>
#include <QHideEvent>
#include <QLineEdit>

namespace stoker::gui {
namespace {

constexpr std::chrono::milliseconds kSliderPause{120};

int indexOfRole(const Panels& panels, PanelRole role)
{
    const auto found = std::ranges::find(panels, role, &Panel::role);
    return found == panels.end() ? 0 : static_cast<int>(found - panels.begin());
}

/// Puts the output of `rival` beside the model's own. Each is named.
void addRival(Preview& preview, const QString& ownName, const Preview& rival, const QString& rivalName)
{
    const auto own = std::ranges::find(preview.panels, PanelRole::Output, &PreviewPanel::role);
    const auto other = std::ranges::find(rival.panels, PanelRole::Output, &PreviewPanel::role);
    if (own == preview.panels.end() || other == rival.panels.end())
        return;
    PreviewPanel added = *other;
    added.label = Message("%1 %2", added.label, rivalName);
    own->label = Message("%1 %2", own->label, ownName);
    preview.panels.insert(own + 1, added);
    if (!preview.rollout || !rival.rollout)
        return;
    Rollout both = *preview.rollout;
    Course course = *std::ranges::find(rival.rollout->courses, PanelRole::Output, &Course::role);
    const auto ownCourse = std::ranges::find(both.courses, PanelRole::Output, &Course::role);
    course.label = Message("%1 %2", course.label, rivalName);
    ownCourse->label = Message("%1 %2", ownCourse->label, ownName);
    both.courses.insert(ownCourse + 1, std::move(course));
    preview.rollout = std::make_shared<Rollout>(std::move(both));
}

} // namespace

PreviewPage::PreviewPage(Workbench& workbench)
    : RunView(workbench)
    , m_ui(std::make_unique<Ui::PreviewPage>())
{
    m_ui->setupUi(this);
    m_ui->inputs->makeCompact();
    for (QLabel* label : {m_ui->sampleLabel, m_ui->rivalLabel})
        label->setFixedWidth(SettingsForm::labelWidth() + 4);
    m_delay.setSingleShot(true);
    m_delay.setInterval(kSliderPause);
    // The slider must not change its length under the pointer.
    for (QWidget* widget : std::initializer_list<QWidget*>{m_ui->previewProgress, m_ui->cancelPreview}) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        widget->setSizePolicy(policy);
        widget->hide();
        connect(&m_worker, &Worker::busyChanged, widget, &QWidget::setVisible);
    }
    showComparison();
    forget();

    connect(&m_delay, &QTimer::timeout, this, &PreviewPage::makePreview);
    connect(&m_worker, &Worker::progressed, m_ui->previewProgress, &QProgressBar::setValue);
    connect(m_ui->cancelPreview, &QToolButton::clicked, this, &PreviewPage::cancel);
    connect(m_ui->sample, &QComboBox::activated, this, [this] {
        m_order.reset();
        m_ui->paintBar->forgetStrokes();
        makePreview();
    });
    m_ui->paintBar->attachTo(*m_ui->compare);
    connect(m_ui->paintBar, &PaintBar::edited, this, &PreviewPage::makePreview);
    connect(m_ui->inputs, &SettingsForm::edited, &m_delay, qOverload<>(&QTimer::start));
    connect(m_ui->openFileButton, &QPushButton::clicked, this, [this] {
        if (const QString file = chooseFile(this, tr("Preview a file"), QStringLiteral("preview")); !file.isEmpty())
            openFile(file);
    });
    connect(m_ui->stepSlider, &QSlider::valueChanged, this,
            [this](int place) { showStep(m_steps.at(static_cast<std::size_t>(place))); });
    connect(m_ui->followNewest, &QCheckBox::clicked, this, &PreviewPage::refresh);
    for (const auto& [button, other] : {std::pair{m_ui->wipe, m_ui->difference}, {m_ui->difference, m_ui->wipe}}) {
        connect(button, &QToolButton::toggled, this, [this, other = other](bool isOn) {
            other->setChecked(other->isChecked() && !isOn);
            showComparison();
        });
    }
    m_ui->rival->lineEdit()->setPlaceholderText(tr("RUN@STEP, or a weights file"));
    connect(m_ui->rival, &QComboBox::textActivated, this, &PreviewPage::makePreview);
    connect(m_ui->rival->lineEdit(), &QLineEdit::editingFinished, this, &PreviewPage::makePreview);
    connect(m_ui->wipeLeft, &QComboBox::activated, this, &PreviewPage::showComparison);
    connect(m_ui->wipeRight, &QComboBox::activated, this, &PreviewPage::showComparison);
    connect(m_ui->fitButton, &QToolButton::clicked, m_ui->compare, &CompareView::fit);
    m_ui->previewTable->setMaximumWidth(fontMetrics().height() * 25);
    connect(m_ui->trustButton, &QPushButton::clicked, &workbench, &Workbench::trustRun);
    connect(&workbench, &Workbench::trustChanged, this, &PreviewPage::refreshIfVisible);
    connect(&run(), &WatchedRun::opened, this, &PreviewPage::forget);
    connect(&run(), &WatchedRun::factsChanged, this, &PreviewPage::refreshIfVisible);
    connect(&run(), &WatchedRun::checkpointsChanged, this, &PreviewPage::refreshIfVisible);
}

PreviewPage::~PreviewPage() = default;

void PreviewPage::showStep(qint64 step)
{
    m_step = step;
    m_ui->followNewest->setChecked(false);
    refreshIfVisible();
}

void PreviewPage::openFile(const QString& path)
{
    listSamples();
    const SettingSpec* input = run().facts().task.fileInput();
    if (!input) {
        m_ui->previewNotice->say(tr("This run’s preview takes no file."));
        return;
    }
    PreviewSample sample{.title = QFileInfo(path).fileName()};
    sample.inputs.set(input->key, path);
    m_ui->paintBar->forgetStrokes();
    m_samples.push_back(sample);
    m_ui->sample->addItem(sample.title);
    m_ui->sample->setCurrentIndex(m_ui->sample->count() - 1);
    refreshIfVisible();
}

void PreviewPage::forget()
{
    m_worker.cancel();
    m_order.reset();
    m_hasInputs = false;
    m_samples.clear();
    m_ui->sample->clear();
    m_ui->rival->clear();
    m_ui->followNewest->setChecked(true);
    m_ui->paintBar->forgetStrokes();
    m_ui->previewNotice->dismiss();
    m_panels.clear();
    showWords({});
    m_ui->previewTable->hide();
}

void PreviewPage::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_delay.stop();
    if (m_worker.isBusy())
        m_order.reset();
    m_worker.cancel();
}

void PreviewPage::refresh()
{
    listSamples();
    listSteps();
    listRivals();
    m_ui->trustButton->setVisible(workbench().awaitsTrust());
    m_delay.start();
}

void PreviewPage::listSamples()
{
    if (m_hasInputs)
        return;
    const Schema& inputs = run().facts().task.previewInputs;
    const SettingSpec* file = run().facts().task.fileInput();
    m_ui->inputs->build(inputs, inputs.defaults(), [file](const SettingSpec& spec) {
        return spec.level != SettingLevel::Hidden && !(file && spec.key == file->key);
    });
    m_ui->inputs->setVisible(!m_ui->inputs->isEmpty());
    m_ui->paintBar->offer(inputs);
    chainTabOrder(m_ui->sample, this);
    m_ui->openFileButton->setEnabled(file != nullptr);
    m_samples = run().facts().details.previewSamples;
    m_ui->sample->clear();
    constexpr int kRoomForArrow = 40;
    for (const PreviewSample& sample : m_samples)
        m_ui->sample->addItem(
            fontMetrics().elidedText(sample.title, Qt::ElideLeft, m_ui->sample->sizeHint().width() - kRoomForArrow));
    m_hasInputs = !inputs.specs().empty();
}

void PreviewPage::listSteps()
{
    m_steps.clear();
    for (const CheckpointInfo& info : run().checkpointList().checkpoints) {
        if (info.integrity != Integrity::Damaged)
            m_steps.push_back(info.step);
    }
    const auto last = static_cast<int>(std::ssize(m_steps) - 1);
    const auto wanted = static_cast<int>(std::ranges::lower_bound(m_steps, m_step) - m_steps.begin());
    const int place = m_ui->followNewest->isChecked() ? last : std::min(wanted, last);
    if (place >= 0)
        m_step = m_steps[static_cast<std::size_t>(place)];

    const QSignalBlocker blocker(m_ui->stepSlider);
    m_ui->stepSlider->setRange(0, std::max(0, last));
    m_ui->stepSlider->setValue(place);
    m_ui->stepSlider->setEnabled(last > 0);
    m_ui->stepName->setText(place < 0 ? tr("No checkpoint") : tr("Checkpoint at step %1").arg(countText(m_step)));
}

void PreviewPage::listRivals()
{
    if (m_ui->rival->hasFocus() || m_ui->rival->view()->isVisible())
        return;
    QStringList references{QString()};
    for (const qint64 step : m_steps)
        references << run().reference(step);
    for (const ListedRun& listed : workbench().runs().rows()) {
        const RunSummary& other = listed.summary;
        if (other.name == run().name() || other.task != run().summary().task || !other.latestCheckpoint)
            continue;
        references << other.name;
        if (other.bestScore)
            references << other.name + QStringLiteral("@best");
    }
    const QString typed = m_ui->rival->currentText();
    m_ui->rival->clear();
    m_ui->rival->addItems(references);
    m_ui->rival->setEditText(typed);
}

void PreviewPage::makePreview()
{
    const CheckpointInfo* checkpoint = m_steps.empty() ? nullptr : run().checkpoint(m_step);
    if (!checkpoint || m_ui->sample->currentIndex() < 0) {
        showWords(checkpoint ? tr("Open a file, or drop one here.") : tr("There is no checkpoint to preview yet."));
        return;
    }
    if (workbench().awaitsTrust()) {
        showWords(tr("This run’s own network is a TorchScript file, and so a program.\nAllow it "
                     "only if you made this run, or trust whoever did."));
        return;
    }
    Assignments changes = m_ui->inputs->changes();
    std::ranges::copy(m_ui->paintBar->changes(), std::back_inserter(changes));
    Order order{.checkpointFile = checkpoint->path, .sample = static_cast<std::size_t>(m_ui->sample->currentIndex())};
    order.rival = m_ui->rival->currentText().trimmed();
    for (const Assignment& change : changes)
        order.changes += change.key + u'=' + change.text + u'\n';
    const std::optional<Order> former = std::exchange(m_order, order);
    if (former == order)
        return;

    m_ui->previewNotice->dismiss();
    m_ui->inputs->clearProblems();
    m_ui->previewProgress->setValue(0);
    if (!former || former->sample != order.sample || (m_ui->compare->panels().empty() && !m_ui->rollout->rollout()))
        showWords(tr("Making the preview…"));
    m_worker.replace(
        [workspace = workbench().library().path(), model = workbench().modelRequest(checkpoint->path),
         chosen = m_samples.at(order.sample), schema = run().facts().task.previewInputs, changes,
         own = run().reference(m_step), rival = workbench().modelRequest(order.rival)](const Progress& progress) {
            PreviewSample sample = chosen;
            sample.inputs.merge(schema.parse(changes));
            Preview preview = app::LoadedModel(workspace, model).preview(sample, progress);
            if (!rival.model.isEmpty())
                addRival(preview, own, app::LoadedModel(workspace, rival).preview(sample, progress),
                         QFileInfo(rival.model).fileName());
            return std::pair(toPanels(preview), preview);
        },
        [this](const std::pair<Panels, Preview>& made) {
            m_ui->previewTable->setTable(made.second.table.value_or(Table()));
            m_ui->previewTable->setVisible(!made.second.table.value_or(Table()).rows.empty());
            showRollout(made.second.rollout);
            showPanels(made.first);
        },
        [this](const Error& error) {
            m_panels.clear();
            m_ui->previewTable->hide();
            showWords(tr("No preview"));
            if (SettingEditor* editor = m_ui->inputs->editor(error.field()))
                editor->setProblem(error.message().text());
            else
                m_ui->previewNotice->say(error.message().text());
        });
}

void PreviewPage::cancel()
{
    m_worker.cancel();
    showWords(tr("Cancelled. Choose a sample or a checkpoint to try again."));
}

void PreviewPage::showWords(const QString& words)
{
    showRollout({});
    m_ui->compare->setPlaceholder(words);
}

void PreviewPage::showRollout(const std::shared_ptr<const Rollout>& rollout)
{
    m_ui->rollout->setRollout(rollout);
    m_ui->rollout->setVisible(rollout != nullptr);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_ui->compare, m_ui->wipe, m_ui->difference, m_ui->fitButton})
        widget->setVisible(!rollout);
}

void PreviewPage::showPanels(const Panels& panels)
{
    const bool keepsChoice = std::ranges::equal(panels, m_panels, {}, &Panel::role, &Panel::role);
    m_panels = panels;
    const int output = indexOfRole(panels, PanelRole::Output);
    const bool hasRival = std::ranges::count(panels, PanelRole::Output, &Panel::role) > 1;
    for (const auto& [box, usual] :
         {std::pair{m_ui->wipeLeft, hasRival ? output : indexOfRole(panels, PanelRole::Baseline)},
          {m_ui->wipeRight, hasRival ? output + 1 : output}}) {
        const int chosen = keepsChoice ? box->currentIndex() : usual;
        box->clear();
        for (const Panel& panel : panels)
            box->addItem(panel.label);
        box->setCurrentIndex(chosen);
    }
    showComparison();
}

void PreviewPage::showComparison()
{
    const bool showsPair =
        (m_ui->wipe->isChecked() || m_ui->difference->isChecked()) && m_panels.size() > 1 && !m_ui->rollout->rollout();
    m_ui->wipeLeft->setVisible(showsPair);
    m_ui->wipeRight->setVisible(showsPair);
    const CompareView::Wipe pair{static_cast<std::size_t>(m_ui->wipeLeft->currentIndex()),
                                 static_cast<std::size_t>(m_ui->wipeRight->currentIndex())};
    if (showsPair && m_ui->difference->isChecked()) {
        const Panel& left = m_panels.at(pair.left);
        const Panel& right = m_panels.at(pair.right);
        m_ui->compare->setPanels({left, right, differenceOf(left, right)});
    } else if (!m_panels.empty()) {
        m_ui->compare->setPanels(m_panels);
    }
    m_ui->compare->setWipe(showsPair && m_ui->wipe->isChecked() ? std::optional(pair) : std::nullopt);
}

} // namespace stoker::gui
