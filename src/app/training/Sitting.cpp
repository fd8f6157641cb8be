#include "app/training/Sitting.h"

#include "app/training/EventWriter.h"
#include "app/training/Rescue.h"
#include "app/training/RunEvents.h"
#include "app/training/Sampler.h"
#include "app/training/SpeedTrials.h"
#include "engine/EngineSettings.h"
#include "monitor/ProcessAge.h"

#include <QScopeGuard>

namespace stoker::app {
namespace {

constexpr std::chrono::milliseconds kHoldInterval(50);
constexpr std::chrono::milliseconds kDataRetryInterval(2000);

Phase phaseOf(monitor::Interlude kind)
{
    if (kind == monitor::Interlude::Saving)
        return Phase::Saving;
    return kind == monitor::Interlude::Trial ? Phase::Measuring : Phase::Validating;
}

} // namespace

Sitting::Sitting(const workspace::Workspace& workspace, OpenRun& run, const Attendants& attendants)
    : m_run(run)
    , m_controls(attendants.controls)
    , m_journal(attendants.journal)
    , m_board(run, attendants.watchdog)
    , m_recorder(workspace, run, m_journal)
    , m_validator(run, m_journal, m_board, m_recorder)
    , m_previewer(run, m_journal)
    , m_saver(run, m_recorder, m_previewer)
    , m_skips(run, m_journal)
{}

std::optional<Ended> Sitting::run()
{
    announce();
    std::jthread events =
        m_run.setup->settings[engine::kTensorBoard] ? startEventWriter(m_run.folder(), m_journal) : std::jthread();
    Ended ended{.state = RunState::Completed, .run = m_run.folder().name()};
    {
        const Sampler sampler(m_run, m_board, m_recorder, m_controls, m_journal);
        try {
            train();
        } catch (const Adjourned&) {
            m_run.trainedSeconds = m_board.trainedSeconds();
            m_run.speedBeforeChange = m_board.speed();
            m_recorder.close();
            return std::nullopt;
        } catch (const Cancelled&) {
            ended.state = RunState::Stopped;
        } catch (...) {
            ended.error = currentError();
        }
        finish(ended);
    }
    m_recorder.publish(m_board.read());
    if (!m_recorder.trouble())
        static_cast<void>(m_recorder.lastAttempt());
    events = {};
    m_recorder.close();
    if (const std::vector<StepRecord> lost = m_journal.take().steps; !lost.empty()) {
        m_journal.tell(
            Finding{Severity::Warning,
                    Message("The history of steps %1 to %2 could not be written, and may be missing from the plots.",
                            lost.front().step, lost.back().step)});
    }
    recordEnd(m_run, ended, m_journal);
    return ended;
}

void Sitting::announce()
{
    const RunSetup& setup = *m_run.setup;
    const Message description("%1 · %2", setup.describeModel(), setup.compute.describe());
    m_journal.tell(Started{m_run.folder().name(), m_run.step(), setup.settings[engine::kSteps],
                           setup.compute.deviceKey(), description, setup.keepsAverage(), setup.compute.seat.count});
    m_journal.log(Message("%1. Training samples: %2. Validation samples: %3.", description, setup.data.training->size(),
                          setup.data.validation->size()));
    m_journal.log(Message("Scores: %1", setup.task->describeScoring(setup.settings)));
    goOn();
    if (!m_awake->whyNot().isEmpty())
        m_journal.log(Message("The machine could not be kept from sleeping: %1", m_awake->whyNot()));
}

void Sitting::train()
{
    const qint64 firstStep = m_run.step() + 1;
    while (true) {
        const bool finished = isFinished(m_run.setup->settings, m_run.step(), m_board.trainedSeconds());
        if (m_validator.isDue(finished)
            && !scoring([this](const Progress& progress) { m_validator.validate(progress); })) {
            honourRequests();
            continue;
        }
        if (m_controls.takeSaveRequest() || m_saver.isDue())
            save();
        if (finished || !steer())
            break;
        honourRequests();
        if (!m_waitsForData && m_run.trainer->isStarted())
            measureForVerdict();
        takeStep();
        if (m_run.step() == firstStep) {
            scoring([this](const Progress& progress) { m_validator.rehearse(progress); });
            if (m_run.setup->data.isPartlyScreened)
                m_run.trainer->feed().startSurvey();
        }
        if (m_previewer.isDue())
            interlude(monitor::Interlude::Preview, [this] {
                m_recorder.publish(LivePreviews{m_run.step(), m_previewer.previewAll()});
            });
    }
    saveDurably();
    if (m_controls.wantsChanges())
        throw Adjourned(); // They may lengthen the run.
}

void Sitting::takeStep()
{
    if (const qint64 samples = m_run.trainer->samplesPerStep(); samples != std::exchange(m_samplesPerStep, samples))
        m_journal.add(
            RunEvent{m_run.step(), EventKind::StepSize, Severity::Note, Message("Samples in each step: %1.", samples)});
    std::vector<StepRecord> ended;
    try {
        ended = m_run.trainer->step(m_controls.stopToken());
    } catch (const StorageError& error) {
        waitForData(error);
        return;
    }
    m_run.scores.clear();
    if (std::exchange(m_waitsForData, false)) {
        m_journal.report({Severity::Note, Message("The data can be read again, and training goes on.")});
        goOn();
    }
    record(ended);
    m_skips.throwIfHopeless();
}

void Sitting::record(const std::vector<StepRecord>& steps)
{
    if (!m_firstStepSeconds && !steps.empty())
        m_firstStepSeconds = monitor::processAge();
    m_journal.add(steps);
    m_board.addSteps(steps);
    for (const Finding& finding : m_run.trainer->takeFindings())
        m_journal.report(finding);
    for (const StepRecord& step : steps)
        m_skips.add(step);
}

void Sitting::interlude(monitor::Interlude kind, const std::function<void()>& work)
{
    record(m_run.trainer->drain());
    const double start = m_board.trainedSeconds();
    m_board.setPhase(phaseOf(kind));
    const auto book = qScopeGuard([&] {
        m_board.addInterlude(kind, m_board.trainedSeconds() - start);
        m_board.setPhase(m_awake ? Phase::Training : Phase::Paused);
    });
    work();
}

bool Sitting::scoring(const std::function<void(const Progress&)>& work)
{
    static_cast<void>(m_controls.takeSkipRequest()); // It came too late for an earlier one.
    const Progress progress{m_controls.stopToken(), [this](qint64 done, qint64 total) {
                                if (m_controls.takeSkipRequest()) {
                                    m_validator.skip();
                                    throw Cancelled();
                                }
                                if (m_controls.isPaused())
                                    throw Cancelled();
                                m_board.setPhase(Phase::Validating, done, total);
                            }};
    try {
        interlude(monitor::Interlude::Validation, [&] { work(progress); });
        return true;
    } catch (const Cancelled&) {
        m_controls.throwIfStopped();
        return false;
    }
}

void Sitting::save()
{
    interlude(monitor::Interlude::Saving, [this] { m_saver.save(m_board.trainedSeconds(), m_controls.stopToken()); });
}

void Sitting::saveBeforeWaiting()
{
    m_run.trainer->discardIdleMemory();
    save();
}

void Sitting::saveDurably()
{
    saveBeforeWaiting();
    for (bool durable = false; !durable;) {
        interlude(monitor::Interlude::Saving, [&] { durable = m_recorder.awaitSaves(m_controls.stopToken()); });
        m_controls.throwIfStopped();
        waitForDisk();
    }
}

bool Sitting::steer()
{
    engine::Trainer& trainer = *m_run.trainer;
    if (const std::optional<SteeringScore> score =
            steeringScore(*m_run.setup->task, m_run.setup->settings, m_run.step(), m_run.scores)) {
        // A step counts as the best, and weights are given up, only once a checkpoint of them is durable.
        engine::Schedule trial = trainer.schedule();
        if (trial.observe(m_run.step(), score->value, score->better) != engine::Steering::None && trial.needsScores())
            saveDurably();
        const engine::Steering steering = trainer.steer(score->value, score->better);
        m_board.noteSchedule();
        if (steering == engine::Steering::RolledBack)
            m_run.scores.clear();
        if (const std::optional<RunEvent> event = describeSteering(steering, trainer.schedule(), m_run.step())) {
            m_journal.add(*event);
            m_journal.tell(Finding{Severity::Note, event->message});
        }
    }
    const Message whyFinished = trainer.schedule().whyFinished();
    if (!whyFinished.isEmpty())
        m_journal.report({Severity::Note, whyFinished});
    return whyFinished.isEmpty();
}

void Sitting::honourRequests()
{
    if (m_recorder.trouble())
        saveDurably();
    tryBatchSizesIfAsked();
    for (bool hasPaused = false; m_controls.isPaused() || m_controls.wantsAnotherSitting();) {
        if (!hasPaused)
            saveDurably();
        if (m_controls.isPaused() && !std::exchange(hasPaused, true)) {
            m_waitsForData = false;
            standStill({});
            m_journal.log(Message("Paused at step %1.", m_run.step()));
        }
        if (m_controls.wantsAnotherSitting())
            throw Adjourned();
        m_controls.wait(kDataRetryInterval);
        static_cast<void>(m_controls.takeSaveRequest()); // This step is saved.
        tryBatchSizesIfAsked();
    }
    m_controls.throwIfStopped();
    if (!m_awake && !m_waitsForData)
        goOn();
}

void Sitting::measureForVerdict()
{
    if (m_board.wantsCeiling())
        interlude(monitor::Interlude::Trial, [this] { measureCeiling(m_run, m_board, m_controls); });
    if (const std::optional<Assignment> change = m_board.changeToTry())
        interlude(monitor::Interlude::Trial, [&] { tryChange(*change, m_run, m_board, m_controls); });
}

void Sitting::tryBatchSizesIfAsked()
{
    if (!m_controls.takeTrialsRequest())
        return;
    // Linux may kill a process that tries a large batch.
    saveDurably();
    interlude(monitor::Interlude::Trial, [this] { tryBatchSizes(m_run, m_board, m_controls); });
}

void Sitting::waitForDisk()
{
    const std::optional<Error> trouble = m_recorder.trouble();
    if (!trouble)
        return;
    const Message trash = m_run.holdsFolder() ? Message(" Files in the trash still take room.") : Message();
    const Message alert(
        "%1 The run is paused at step %2 with its state in memory, and goes on by itself once it can be saved.%3",
        trouble->message(), m_run.step(), trash);
    standStill(Alert{Obstacle::RunDisk, alert});
    m_journal.report({Severity::Warning, alert});
    while (m_recorder.trouble()) {
        m_controls.throwIfStopped();
        if (m_controls.wantsMoving())
            throw Adjourned();
        m_controls.wait(kHoldInterval);
    }
    m_journal.report({Severity::Note, Message("The run's folder can be written again, and training goes on.")});
    goOn();
}

void Sitting::waitForData(const Error& cause)
{
    if (!std::exchange(m_waitsForData, true)) {
        save();
        const Message alert("%1 The run is paused at step %2, and goes on by itself once the data can be read. If the "
                            "data has moved, change the run's settings.",
                            cause.message(), m_run.step());
        standStill(Alert{Obstacle::DataDisk, alert});
        m_journal.report({Severity::Warning, alert});
    }
    record(m_run.trainer->drain());
    m_controls.wait(kDataRetryInterval);
}

void Sitting::standStill(const std::optional<Alert>& alert)
{
    m_awake.reset();
    m_board.setPhase(Phase::Paused);
    m_board.setAlert(alert);
    recordState(m_run, RunState::Paused);
}

void Sitting::goOn()
{
    m_awake.emplace(Message("Training %1", m_run.folder().name()));
    m_waitsForData = false;
    m_board.setAlert({});
    m_board.setPhase(Phase::Training);
    recordState(m_run, RunState::Running);
}

void Sitting::finish(Ended& ended)
{
    const auto fail = [&](const Message& why) {
        ended.error =
            ended.error ? Error(Message("%1 %2", ended.error->message(), why), ended.error->field()) : Error(why);
    };
    Message whyNoSnapshot;
    try {
        saveBeforeWaiting();
        m_recorder.publish(LivePreviews{m_run.step(), m_previewer.previewAll()});
    } catch (...) {
        whyNoSnapshot = currentError().message();
    }
    const auto rescued = [&](const workspace::Checkpoint& unsaved) {
        const QString path = rescue(m_run.folder(), unsaved);
        return path.isEmpty()
                   ? Message("No other folder had room either, so the work since step %1 is not saved.",
                             m_recorder.durableStep())
                   : Message("Step %1 was saved as %2 instead. Resume that file to go on.", unsaved.header.step, path);
    };
    const auto whenSlow = [&](const workspace::Checkpoint& unsaved) {
        m_journal.report({Severity::Warning, Message("The run's disk does not answer. %1", rescued(unsaved))});
    };
    if (const std::optional<workspace::Checkpoint> unsaved = m_recorder.lastAttempt(whenSlow))
        fail(Message("%1 %2", m_recorder.trouble().value_or(Error(Message())).message(), rescued(*unsaved)));
    if (!whyNoSnapshot.isEmpty()) {
        fail(
            Message("The work since step %1 could not be saved: %2 That step's checkpoint is kept, and can be resumed.",
                    m_recorder.durableStep(), whyNoSnapshot));
    }
    if (!m_controls.takeChanges().empty())
        m_journal.report(
            {Severity::Warning, Message("The run ended before its change was applied. Resume it with that change.")});
    if (ended.error)
        ended.state = RunState::Failed;
    ended.step = m_run.step();
    ended.firstStepSeconds = m_firstStepSeconds;
    ended.batchesPerSecond = m_board.overallStepsPerSecond();
    if (ended.batchesPerSecond)
        ended.samplesPerSecond = *ended.batchesPerSecond * static_cast<double>(m_run.trainer->samplesPerStep());
    m_board.setAlert({});
    m_journal.add(describeEnd(ended));
}

} // namespace stoker::app
