#pragma once

#include "app/training/Controls.h"
#include "app/training/Recorder.h"
#include "app/training/StatusBoard.h"
#include "engine/Scoring.h"

namespace stoker::app {

/// Trains an open run until it ends or is stopped, and decides when to validate, preview and save. All of it happens on
/// the calling thread, beside a sampler thread and a writer thread of its own.
class Sitting {
public:
    Sitting(const workspace::Workspace& workspace, OpenRun& run, Controls& controls, Journal& journal);

    /// Whatever ends it, the last whole state is saved, and the run's record says how it ended.
    [[nodiscard]] Ended run();

private:
    void train();
    void finish(Ended& ended);
    void record(const std::vector<StepRecord>& steps);
    void watchForSkips(const StepRecord& step);
    /// Runs `work` once the device is idle, and books its time.
    void interlude(monitor::Interlude kind, const std::function<void()>& work);

    void validateIfDue(bool finished);
    void previewIfDue();
    [[nodiscard]] std::vector<Preview> makePreviews(qint64 most = std::numeric_limits<qint64>::max());
    [[nodiscard]] bool isSaveDue();
    [[nodiscard]] bool isBest() const;
    void save();
    void honourPause();
    void setState(RunState state, const Message& failure = {});
    void sample(const std::stop_token& stop);

    [[nodiscard]] qint64 step() const { return m_run.trainer->position().step; }

    OpenRun& m_run;
    const Settings& m_settings;
    Controls& m_controls;
    Journal& m_journal;
    StatusBoard m_board;
    Recorder m_recorder;

    engine::Scorer m_scorer;
    std::optional<NamedValues> m_baseline;
    ScoreSpec m_bestBy;
    std::optional<double> m_bestScore;       ///< Among the checkpoints, the one being written included.
    std::optional<double> m_bestScoreBefore; ///< Without that one.

    std::optional<std::vector<PreviewSample>> m_previewSamples;
    Stopwatch m_sinceStart;
    double m_nextPreviewAt = 0; ///< In seconds on m_sinceStart.

    qint64 m_savedStep;
    Stopwatch m_sinceSave;
    int m_skipsInARow = 0;
    std::optional<double> m_firstStepSeconds;
};

} // namespace stoker::app
