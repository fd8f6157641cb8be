#include "app/training/Saver.h"

#include "engine/EngineSettings.h"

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
        m_recorder.save(m_run.checkpoint(m_run.folder().name(), m_previewer.previewFirst()));
        m_run.savedStep = m_run.step();
        m_sinceSave = {};
    } else if (!m_run.savedWithScores && !m_run.scores.empty()) {
        m_recorder.saveScores(m_run.step(), m_run.scores);
    }
    m_run.savedWithScores = !m_run.scores.empty();
    if (isBest())
        m_run.bestScore = m_run.scores.at(m_run.record.bestScoreKey);
}

bool Saver::isBest() const
{
    const auto score = m_run.scores.find(m_run.record.bestScoreKey);
    return score != m_run.scores.end() && m_run.step() > m_run.record.bestAfter
           && isBetter(score->second, m_run.bestScore.value_or(std::nan("")), m_run.record.better);
}

} // namespace stoker::app
