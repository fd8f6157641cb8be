#include "app/training/Saver.h"

#include "engine/EngineSettings.h"

#include <malloc.h>

namespace stoker::app {

Saver::Saver(OpenRun& run, Recorder& recorder, Previewer& previewer)
    : m_run(run)
    , m_recorder(recorder)
    , m_previewer(previewer)
{}

bool Saver::isDue() const
{
    const double interval = m_run.setup->settings[engine::kSaveEveryMinutes] * 60;
    if (m_run.step() == m_run.savedStep)
        return !m_run.savedWithScores && !m_run.scores.empty();
    return m_run.isAtMultipleOf(engine::kSaveEverySteps) || (interval > 0 && m_sinceSave.seconds() >= interval)
           || isBest();
}

void Saver::save(double trainedSeconds, const std::stop_token& stop)
{
    if (m_run.step() != m_run.savedStep) {
        m_recorder.awaitSaves(stop);
        m_run.trainedSeconds = trainedSeconds;
        handOverSnapshot(stop);
        m_run.savedStep = m_run.step();
        m_sinceSave = {};
    } else if (!m_run.savedWithScores && !m_run.scores.empty()) {
        m_recorder.saveScores(m_run.step(), m_run.scores);
    }
    m_run.savedWithScores = !m_run.scores.empty();
    if (isBest())
        m_run.bestScore = m_run.scores.at(m_run.record.bestScoreKey);
}

/// A large state is copied, written and read back in the memory of the step, which waits for that. Frequent saves and a
/// slow disk take memory of their own instead, once the patience is spent. It comes back so slowly that waiting
/// costs less than a hundredth of a long run.
void Saver::handOverSnapshot(const std::stop_token& stop)
{
    m_patienceSeconds = std::min(m_patienceSeconds + m_sinceSave.seconds() / 150, kMostPatienceSeconds);
    const bool borrowsMemory =
        m_run.setup->compute.device.is_cpu() && m_run.trainer->hasLargeState() && m_patienceSeconds >= 1;
    if (borrowsMemory)
        m_run.trainer->discardIdleMemory();
    m_recorder.save(m_run.checkpoint(m_run.folder().name(), m_previewer.previewFirst()));
    if (!borrowsMemory)
        return;
    const Stopwatch waiting;
    if (m_recorder.awaitSaves(stop, std::chrono::duration<double>(m_patienceSeconds)))
        ::malloc_trim(0);
    m_patienceSeconds -= waiting.seconds();
}

bool Saver::isBest() const
{
    const auto score = m_run.scores.find(m_run.record.bestScoreKey);
    return score != m_run.scores.end() && m_run.step() > m_run.record.bestAfter
           && isBetter(score->second, m_run.bestScore.value_or(std::nan("")), m_run.record.better);
}

} // namespace stoker::app
