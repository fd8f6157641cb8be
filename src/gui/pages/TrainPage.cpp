#include "gui/pages/TrainPage.h"

#include "core/Stopwatch.h"
#include "gui/pages/GaugeFaces.h"
#include "gui/pages/LivePreview.h"
#include "gui/style/Wording.h"
#include "ui_TrainPage.h"

#include <QSettings>

namespace stoker::gui {
namespace {

/// Where every core trains, each moment spent on drawing stalls them all. So the plots rest this many times as long as
/// they took to draw, though never longer than the limit.
constexpr int kRestFactor = 200;
constexpr double kLongestRestSeconds = 2.5;

const QString kSmoothingKey = QStringLiteral("plots/smoothing");
const QString kLogScaleKey = QStringLiteral("plots/logScale");

} // namespace

TrainPage::TrainPage(Workbench& workbench)
    : RunView(workbench)
    , m_ui(std::make_unique<Ui::TrainPage>())
{
    m_ui->setupUi(this);
    m_ui->deviceGauges->hide();
    m_ui->bottomRow->addWidget(new LivePreview(run()), 2);
    m_ui->lossPlot->attach(run(), m_axis);
    m_ui->ratePlot->attach(run(), m_axis);
    m_ui->scorePlot->attach(run(), m_axis);

    const auto applyPlotOptions = [this] {
        m_ui->lossPlot->setSmoothing(static_cast<double>(m_ui->smoothing->value()) / m_ui->smoothing->maximum());
        m_ui->lossPlot->setLogarithmic(m_ui->logScale->isChecked());
        showFigures();
    };
    const QSettings settings;
    m_ui->smoothing->setValue(settings.value(kSmoothingKey, m_ui->smoothing->value()).toInt());
    m_ui->logScale->setChecked(settings.value(kLogScaleKey, m_ui->logScale->isChecked()).toBool());
    applyPlotOptions();
    connect(m_ui->smoothing, &QSlider::valueChanged, this, applyPlotOptions);
    connect(m_ui->logScale, &QToolButton::toggled, this, applyPlotOptions);
    connect(m_ui->verdict, &VerdictBanner::fixChosen, this, [&workbench](const Assignments& changes) {
        workbench.send({Command::Continue, changes});
    });
    connect(m_ui->follow, &QToolButton::clicked, &m_axis, &StepAxis::setFollowing);
    connect(&m_axis, &StepAxis::changed, this, [this] { m_ui->follow->setChecked(m_axis.isFollowing()); });

    connect(&run(), &WatchedRun::opened, this, [this] {
        for (Gauge* gauge : {m_ui->gpuGauge, m_ui->cpuGauge, m_ui->queueGauge})
            gauge->record({});
        m_axis.setFollowing(true);
    });
    connect(&run(), &WatchedRun::historyRestarted, this, &TrainPage::refreshIfVisible);
    connect(&run(), &WatchedRun::factsChanged, this, &TrainPage::refreshIfVisible);
    connect(&run(), &WatchedRun::historyChanged, this, [this] { m_hasNewSteps = true; });
    connect(&run(), &WatchedRun::statusChanged, this, &TrainPage::tick);
}

TrainPage::~TrainPage()
{
    QSettings settings;
    settings.setValue(kSmoothingKey, m_ui->smoothing->value());
    settings.setValue(kLogScaleKey, m_ui->logScale->isChecked());
}

void TrainPage::refresh()
{
    drawNewSteps();
    m_ui->scorePlot->redraw();
    m_rest = {};
    showFigures();
}

void TrainPage::tick()
{
    recordGauges();
    if (!isVisible())
        return;
    if (m_hasNewSteps && (m_rest.hasExpired() || run().summary().state != RunState::Running))
        drawNewSteps();
    showFigures();
}

void TrainPage::recordGauges()
{
    const RunStatus* status = run().liveStatus();
    const Gauge::Face idle{.lines = {isLive(run().summary().state) ? tr("Not measured yet") : tr("Not training")}};
    const bool hasSeveral = status && !status->members.empty();
    m_ui->deviceGauges->setVisible(hasSeveral);
    m_ui->gpuGauge->setVisible(!hasSeveral);
    if (hasSeveral)
        m_ui->deviceGauges->showMembers(status->members);
    m_ui->gpuGauge->record(status ? GaugeFaces::gpu(*status) : idle);
    m_ui->cpuGauge->record(status ? GaugeFaces::cpu(*status) : idle);
    m_ui->queueGauge->record(status ? GaugeFaces::queue(*status) : idle);
}

void TrainPage::showFigures()
{
    const RunStatus* status = run().liveStatus();
    const History& history = run().history();
    if (const bool live = isLive(run().summary().state); m_ui->verdict->isHidden() == live)
        m_ui->verdict->setVisible(live);
    m_ui->verdict->setVerdict(status ? status->verdict : std::nullopt);

    const std::optional<double> loss = m_ui->lossPlot->latest();
    m_ui->lossValue->setText(loss ? figureText(*loss) : kNoValue);

    // Earlier steps may have had another batch size.
    const auto change = std::find_if(history.events.rbegin(), history.events.rend(), [&](const RunEvent& event) {
        return event.kind == EventKind::SettingChanged
               || (event.kind == EventKind::StepSize && event.step > 0
                   && run().samplesIn(event.step) != run().samplesIn(event.step + 1));
    });
    const qint64 since = change == history.events.rend() ? 0 : change->step;
    const Summary seconds = history.seconds.summarise(since + 1, history.seconds.lastStep());
    if (status && status->batchesPerSecond && !status->isPaused()) {
        m_ui->rateValue->setText(figureText(*status->batchesPerSecond));
        m_ui->samplesRate->setText(
            status->samplesPerSecond ? tr("%1 samples/s").arg(figureText(*status->samplesPerSecond)) : QString());
    } else {
        m_ui->rateValue->setText(seconds.sum > 0 ? figureText(1 / seconds.mean()) : kNoValue);
        const double batch = run().samplesIn(history.seconds.lastStep()).value_or(0);
        m_ui->samplesRate->setText(
            seconds.sum > 0
                ? joinParts({since > 0 ? tr("Mean since step %1").arg(countText(since)) : tr("Mean over the run"),
                             tr("%1 samples/s").arg(figureText(batch / seconds.mean()))})
                : QString());
    }

    const ScoreSpec* score = run().mainScore();
    QString scoreText = kNoValue;
    if (score && !history.validations.empty() && history.validations.back().scores.contains(score->key))
        scoreText = score->format(history.validations.back().scores.at(score->key));
    const bool averaged =
        run().facts().details.settings.find(app::keys::kAverageDecay).value_or(0.0) != SettingValue(0.0);
    const QString heading = averaged ? tr("Validation %1 (EMA)") : tr("Validation %1");
    m_ui->scoreHeading->setText(score ? heading.arg(score->label.text()) : tr("Validation"));
    m_ui->scoreValue->setText(scoreText);
}

void TrainPage::drawNewSteps()
{
    const History& history = run().history();
    // Unlike the wall clock, this leaves out the time for which training had the core.
    const double start = threadSeconds();
    const qint64 lastStep = history.loss.lastStep();
    const bool axisGrew = m_axis.setExtent(lastStep, isLive(run().summary().state) ? run().summary().steps : lastStep);
    m_ui->lossPlot->redraw();
    m_ui->ratePlot->redraw();
    if (std::exchange(m_validationsDrawn, history.validations.size()) != history.validations.size() || axisGrew)
        m_ui->scorePlot->redraw();
    if (std::exchange(m_eventsDrawn, history.events.size()) != history.events.size())
        m_ui->scorePlot->update();
    m_hasNewSteps = false;
    m_rest.setRemainingTime(qRound64(1000 * std::min((threadSeconds() - start) * kRestFactor, kLongestRestSeconds)));
}

} // namespace stoker::gui
