#pragma once

#include "app/training/Previewer.h"
#include "app/training/Recorder.h"

namespace stoker::app {

/// Decides when a checkpoint is due, and hands snapshots to the recorder.
class Saver {
public:
    Saver(OpenRun& run, Recorder& recorder, Previewer& previewer);

    /// By the timer, the interval, or a score that is the best so far.
    [[nodiscard]] bool isDue() const;
    /// A step is saved only once. It waits for the save before it, and for this one only for a moment, if
    /// that saves much memory. Throws Error if the state cannot be read or is not fit to be saved.
    void save(double trainedSeconds, const std::stop_token& stop);

private:
    static constexpr double kMostPatienceSeconds = 4;

    void handOverSnapshot(const std::stop_token& stop);
    [[nodiscard]] bool isBest() const;

    OpenRun& m_run;
    Recorder& m_recorder;
    Previewer& m_previewer;
    Stopwatch m_sinceSave;
    double m_patienceSeconds = kMostPatienceSeconds;
};

} // namespace stoker::app
