#include "app/training/Validator.h"

#include "engine/EngineSettings.h"
#include "engine/Memory.h"
#include "monitor/Machine.h"

namespace stoker::app {
namespace {

constexpr qint64 kValidationCacheBytes = qint64{512} << 20;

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

} // namespace

Validator::Validator(OpenRun& run, Journal& journal, StatusBoard& board)
    : m_run(run)
    , m_journal(journal)
    , m_board(board)
    , m_scorer(run.setup->data.validation, run.setup->settings[engine::kValidationSamples],
               std::min(kValidationCacheBytes, monitor::availableMemory() / 8),
               [&journal](const Finding& finding) { journal.report(finding); })
{}

bool Validator::isDue(bool finished) const
{
    const qint64 step = m_run.step();
    return (finished || m_run.isAtMultipleOf(engine::kValidateEvery)) && m_run.scores.empty()
           && m_run.setup->data.validation->size() > 0
           && step > std::max(m_attemptedStep, m_run.trainer->schedule().state().observedStep);
}

void Validator::validate(const Progress& progress)
{
    const RunSetup& setup = *m_run.setup;
    const engine::TaskDescription task = setup.task->description();
    guarded([&] {
        if (!m_baseline && !task.baseline.isEmpty())
            m_baseline = m_scorer.score(*setup.task->buildBaseline(setup.settings), progress).means;
        // The first one also decodes the items, which later ones find in the cache as far as they fit.
        const Stopwatch clock;
        const engine::SetScores scores = m_scorer.score(*setup.model, progress);
        m_run.scores = scores.means;
        m_board.expectValidations(m_attemptedStep < 0 ? scores.seconds : clock.seconds(), /*isMeasured=*/true);
    });
    m_attemptedStep = m_run.step();
    if (m_run.scores.empty())
        return;
    m_journal.add(ValidationRecord{m_run.step(), m_run.scores, task.baseline, m_baseline.value_or(NamedValues())});
    const Message scores = describeScores(m_run.scores, task.scores);
    m_journal.log(setup.keepsAverage() ? Message("Validated the averaged weights of step %1: %2.", m_run.step(), scores)
                                       : Message("Validated step %1: %2.", m_run.step(), scores));
}

void Validator::rehearse(const Progress& progress)
{
    engine::Scorer firstOnly(m_run.setup->data.validation, 1, 0, [](const Finding&) {});
    guarded([&] {
        const double seconds = firstOnly.score(*m_run.setup->model, progress).seconds;
        if (m_attemptedStep < 0)
            m_board.expectValidations(seconds * static_cast<double>(m_scorer.count()), /*isMeasured=*/false);
    });
}

void Validator::guarded(const std::function<void()>& work)
{
    try {
        const engine::Trainer::Inference inference(*m_run.trainer);
        work();
    } catch (const Cancelled&) {
        throw;
    } catch (...) {
        const Message cause = engine::isOutOfMemory() ? Message("It ran out of memory; smaller samples would help.")
                                                      : currentError().message();
        m_journal.report({Severity::Warning, Message("Validation failed, and training goes on. %1", cause)});
    }
}

} // namespace stoker::app
