#include "app/training/Sitting.h"

#include "engine/EngineSettings.h"
#include "monitor/ProcessAge.h"

#include <QScopeGuard>

#include <cmath>

namespace stoker::app {

namespace {

constexpr int kMostSkipsInARow = 10;
constexpr qint64 kValidationCacheBytes = qint64{512} << 20;

bool isMultiple(qint64 step, qint64 interval)
{
    return interval > 0 && step > 0 && step % interval == 0;
}

Message describeScores(const NamedValues& scores, const std::vector<ScoreSpec>& specs)
{
    Message all;
    for (const ScoreSpec& spec : specs) {
        if (!scores.contains(spec.key))
            continue;
        const Message score("%1 %2", spec.label, spec.format(scores.at(spec.key)));
        all = all.isEmpty() ? score : Message("%1, %2", all, score);
    }
    return all;
}

Error trainingError()
{
    try {
        throw;
    } catch (const c10::OutOfMemoryError&) {
        const QString& key = engine::kBatch.spec.key;
        return Error(
            Message("The GPU ran out of memory. Resume with a smaller batch (%1), or close other programs that use it.",
                    key),
            key);
    } catch (...) {
        return currentError();
    }
}

} // namespace

Sitting::Sitting(const workspace::Workspace& workspace, OpenRun& run, Controls& controls, Journal& journal)
    : m_run(run)
    , m_settings(run.setup->settings)
    , m_controls(controls)
    , m_journal(journal)
    , m_board(run)
    , m_recorder(workspace, run.folder(), journal)
    , m_scorer(*run.setup->data.validation, m_settings[engine::kValidationSamples], kValidationCacheBytes,
               [&journal](const Finding& finding) { journal.report(finding); })
    , m_bestBy(run.setup->bestScore())
    , m_bestScore(workspace.summary(run.folder()).bestScore)
    , m_savedStep(step())
{}

Ended Sitting::run()
{
    const RunSetup& setup = *m_run.setup;
    const QString description = setup.task->describeModel(m_settings) + " · " + setup.compute.describe();
    m_journal.tell(
        Started{m_run.folder().name(), step(), m_settings[engine::kSteps], setup.compute.deviceKey(), description});
    m_journal.log(Message("%1. Training samples: %2. Validation samples: %3.", description, setup.data.training->size(),
                          setup.data.validation->size()));
    m_journal.log(Message("Scores: %1", setup.task->describeScoring(m_settings)));

    Ended ended{.state = RunState::Completed, .run = m_run.folder().name()};
    {
        const std::jthread sampler([this](const std::stop_token& stop) { sample(stop); });
        try {
            train();
        } catch (const Cancelled&) {
            ended.state = RunState::Stopped;
        } catch (...) {
            ended.error = trainingError();
        }
        finish(ended);
    }
    m_recorder.publish(m_board.read());
    setState(ended.state, ended.error ? ended.error->message() : Message());
    return ended;
}

void Sitting::train()
{
    const std::stop_token stop = m_controls.stopToken();
    const auto finished = [this] { return isFinished(m_settings, step(), m_board.trainedSeconds()); };
    bool last = finished();
    validateIfDue(last); // One that the last sitting broke off.
    while (!last) {
        honourPause();
        if (stop.stop_requested())
            throw Cancelled();
        const std::vector<StepRecord> ended = m_run.trainer->step(stop);
        m_run.scores.clear();
        record(ended);
        if (m_skipsInARow >= kMostSkipsInARow) {
            throw Error(Message("The loss or its gradient was not finite %1 times in a row. None of those updates was "
                                "applied. Resume an earlier checkpoint with a lower %2.",
                                m_skipsInARow, engine::kLearningRate.spec.key));
        }

        last = finished();
        validateIfDue(last);
        if (isSaveDue())
            save();
        previewIfDue();
    }
}

void Sitting::finish(Ended& ended)
{
    try {
        if (m_run.trainer->isWhole()) {
            save();
            m_recorder.publish(LivePreviews{step(), makePreviews()});
        }
        if (const std::optional<Error> failure = m_recorder.awaitSave())
            throw Error(Message("The run's last state could not be saved. %1", failure->message()));
    } catch (...) {
        if (!ended.error)
            ended.error = trainingError();
    }
    if (ended.error)
        ended.state = RunState::Failed;
    ended.step = step();
    ended.firstStepSeconds = m_firstStepSeconds;
    ended.batchesPerSecond = m_board.overallStepsPerSecond();
    m_journal.add(ended.error ? RunEvent{step(), EventKind::Log, Severity::Error, ended.error->message()}
                              : RunEvent{step(), EventKind::Log, Severity::Note,
                                         Message("%1 at step %2.", describe(ended.state), step())});
}

void Sitting::record(const std::vector<StepRecord>& steps)
{
    if (!m_firstStepSeconds && !steps.empty())
        m_firstStepSeconds = monitor::processAge();
    m_journal.add(steps);
    m_board.addSteps(steps);
    for (const StepRecord& ended : steps)
        watchForSkips(ended);
}

void Sitting::watchForSkips(const StepRecord& step)
{
    m_skipsInARow = step.skipped ? m_skipsInARow + 1 : 0;
    if (m_skipsInARow != 1)
        return;
    const auto term = std::ranges::find_if(step.terms, [](const auto& entry) { return !std::isfinite(entry.second); });
    const Message cause = term == step.terms.end() ? Message("the gradient") : Message("the loss term %1", term->first);
    m_journal.report({Severity::Warning, Message("Step %1 was skipped: %2 was not finite.", step.step, cause)});
}

void Sitting::interlude(monitor::Interlude kind, const std::function<void()>& work)
{
    record(m_run.trainer->drain());
    const double start = m_board.trainedSeconds();
    const auto book = qScopeGuard([&] {
        m_board.addInterlude(kind, m_board.trainedSeconds() - start);
        m_board.setPhase(Phase::Training);
    });
    work();
}

void Sitting::validateIfDue(bool finished)
{
    const RunSetup& setup = *m_run.setup;
    const bool due = finished || isMultiple(step(), m_settings[engine::kValidateEvery]);
    if (!due || !m_run.scores.empty() || setup.data.validation->size() == 0)
        return;

    const Progress progress{m_controls.stopToken(), [this](qint64 done, qint64 total) {
                                honourPause();
                                m_board.setPhase(Phase::Validating, done, total);
                            }};
    const engine::TaskDescription task = setup.task->description();
    try {
        interlude(monitor::Interlude::Validation, [&] {
            const engine::InferenceScope inference(setup.model.get());
            if (!m_baseline && !task.baseline.isEmpty())
                m_baseline = m_scorer.score(*setup.task->buildBaseline(m_settings), progress).means;
            m_run.scores = m_scorer.score(*setup.model, progress).means;
        });
    } catch (const Cancelled&) {
        throw;
    } catch (...) {
        m_journal.report(
            {Severity::Warning, Message("Validation failed, and training goes on. %1", currentError().message())});
    }
    if (m_run.scores.empty())
        return;
    m_journal.add(ValidationRecord{step(), m_run.scores, task.baseline, m_baseline.value_or(NamedValues())});
    m_journal.log(Message("Validated step %1: %2.", step(), describeScores(m_run.scores, task.scores)));
}

void Sitting::previewIfDue()
{
    if (m_sinceStart.seconds() < m_nextPreviewAt)
        return;
    interlude(monitor::Interlude::Validation, [this] {
        const Stopwatch cost;
        m_recorder.publish(LivePreviews{step(), makePreviews()});
        // Previews take at most a hundredth of the time, and come less often as the picture changes more slowly.
        const double now = m_sinceStart.seconds();
        m_nextPreviewAt = now + std::max(100 * cost.seconds(), std::clamp(now / 20, 3.0, 60.0));
    });
}

std::vector<Preview> Sitting::makePreviews(qint64 most)
{
    std::vector<Preview> previews;
    try {
        if (!m_previewSamples)
            m_previewSamples = m_run.folder().previewSamples();
        const engine::InferenceScope inference(m_run.setup->model.get());
        for (const PreviewSample& sample : *m_previewSamples) {
            if (std::ssize(previews) == most)
                break;
            previews.push_back(m_run.setup->model->preview(sample.inputs, {}));
            previews.back().title = sample.title;
        }
    } catch (...) {
        m_journal.report(
            {Severity::Warning, Message("Training goes on without previews. %1", currentError().message())});
        m_previewSamples.emplace();
    }
    return previews;
}

bool Sitting::isSaveDue()
{
    constexpr double kRetrySeconds = 30;
    const double interval = m_settings[engine::kSaveEveryMinutes] * 60;
    const double waited = m_sinceSave.seconds();
    return m_controls.takeSaveRequest() || isMultiple(step(), m_settings[engine::kSaveEverySteps])
           || (interval > 0 && waited >= interval) || (waited >= kRetrySeconds && m_recorder.lastSaveFailed())
           || isBest();
}

bool Sitting::isBest() const
{
    const auto score = m_run.scores.find(m_bestBy.key);
    return score != m_run.scores.end() && isBetter(score->second, m_bestScore.value_or(std::nan("")), m_bestBy.better);
}

void Sitting::save()
{
    interlude(monitor::Interlude::Saving, [this] {
        m_board.setPhase(Phase::Saving);
        const bool lastFailed = m_recorder.awaitSave().has_value();
        m_sinceSave = {};
        if (lastFailed)
            m_bestScore = m_bestScoreBefore; // A step counts as the best only if it was saved.
        else if (step() == m_savedStep)
            return;
        m_bestScoreBefore = m_bestScore;
        if (isBest())
            m_bestScore = m_run.scores.at(m_bestBy.key);

        const std::vector<Preview> previews = makePreviews(1);
        m_run.trainedSeconds = m_board.trainedSeconds();
        m_recorder.save(
            m_run.checkpoint(m_run.folder().name(), previews.empty() ? std::nullopt : std::optional(previews.front())));
        m_savedStep = step();
    });
}

void Sitting::honourPause()
{
    if (!m_controls.isPaused())
        return;
    record(m_run.trainer->drain());
    setState(RunState::Paused);
    m_journal.log(Message("Paused at step %1.", step()));
    while (m_controls.isPaused()) {
        m_board.setPhase(Phase::Paused);
        m_controls.waitWhilePaused();
        if (m_controls.takeSaveRequest())
            save();
    }
    m_board.setPhase(Phase::Training);
    setState(RunState::Running);
}

void Sitting::setState(RunState state, const Message& failure)
{
    try {
        m_run.folder().updateRecord([&](workspace::RunRecord& record) {
            record.state = state;
            record.failure = failure;
        });
    } catch (const Error& error) {
        m_journal.report({Severity::Warning, Message("The run's state could not be recorded. %1", error.message())});
    }
}

void Sitting::sample(const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    std::mutex mutex;
    std::condition_variable_any never;
    std::unique_lock lock(mutex);
    while (!never.wait_for(lock, stop, 250ms, [&] { return stop.stop_requested(); })) {
        for (const Command command : m_run.folder().takeCommands())
            m_controls.send(command);
        const RunStatus status = m_board.read();
        m_recorder.publish(status);
        m_journal.tell(status);
    }
}

} // namespace stoker::app
