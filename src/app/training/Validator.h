#pragma once

#include "app/training/Journal.h"
#include "app/training/OpenRun.h"
#include "app/training/Recorder.h"
#include "app/training/StatusBoard.h"
#include "engine/Scoring.h"

namespace stoker::app {

/// Scores a run's present weights. A failure is a warning, and never ends the run.
class Validator {
public:
    Validator(OpenRun& run, Journal& journal, StatusBoard& board, Recorder& recorder);

    [[nodiscard]] bool isDue(bool finished) const;
    /// Sets the run's scores and records them. Passes on Cancelled from `progress`; the validation is then still due.
    void validate(const Progress& progress);
    /// Called within validate(), it leaves the present step without scores.
    void skip();
    /// Scores a sample or a few and keeps nothing, so that a failure shows at the start and not hours later.
    void rehearse(const Progress& progress);

private:
    void guarded(const std::function<void()>& work);

    OpenRun& m_run;
    Journal& m_journal;
    StatusBoard& m_board;
    Recorder& m_recorder;
    engine::Scorer m_scorer;
    std::optional<NamedValues> m_baseline;
    qint64 m_attemptedStep = -1;
    qint64 m_skippedStep = -1;
    bool m_isScoring = false;
};

} // namespace stoker::app
