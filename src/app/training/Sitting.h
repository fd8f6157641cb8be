#pragma once

#include "app/training/Controls.h"
#include "app/training/Saver.h"
#include "app/training/SkipWatch.h"
#include "app/training/StatusBoard.h"
#include "app/training/Validator.h"
#include "monitor/StayAwake.h"

namespace stoker::app {

/// What serves a run from its request to its end, through any number of sittings.
struct Attendants {
    Controls& controls;
    Journal& journal;
    Watchdog& watchdog;
};

/// Trains an open run with one set of settings in one folder, on the calling thread.
///
/// At each step it validates, saves, lets the score steer the schedule, and then trains on. So a checkpoint always
/// holds the weights that its scores describe, and a resume repeats the steering from those scores.
class Sitting {
public:
    Sitting(const workspace::Workspace& workspace, OpenRun& run, const Attendants& attendants);

    /// Whatever ends the run, its last whole state is saved and its record says how it ended. Returns nothing if the
    /// run is to go on in another sitting: moved, or else reopened from the checkpoint that this one has then saved.
    [[nodiscard]] std::optional<Ended> run();

private:
    /// Thrown to leave for another sitting: after saveDurably(), or else to move away from a disk that is in trouble.
    struct Adjourned {};

    void announce();
    void train();
    void takeStep();
    void record(const std::vector<StepRecord>& steps);
    /// Runs `work` once the device is idle, and books its time.
    void interlude(monitor::Interlude kind, const std::function<void()>& work);
    /// Runs `work` with a progress that a pause or a stop breaks off, and returns whether it got to its end.
    bool scoring(const std::function<void(const Progress&)>& work);
    void save();
    /// Frees the memory of the step first. A regular save leaves that to the saver, since the next step needs it again.
    void saveBeforeWaiting();
    /// Returns only once the present step is on disk.
    void saveDurably();
    /// Returns whether the run goes on.
    [[nodiscard]] bool steer();

    /// Stands still for as long as the user or the run's disk demands.
    void honourRequests();
    void measureForVerdict();
    void tryBatchSizesIfAsked();
    void waitForDisk();
    void waitForData(const Error& cause);
    void standStill(const std::optional<Alert>& alert);
    void goOn();
    void finish(Ended& ended);

    OpenRun& m_run;
    Controls& m_controls;
    Journal& m_journal;
    StatusBoard m_board;
    Recorder m_recorder;
    Validator m_validator;
    Previewer m_previewer;
    Saver m_saver;
    SkipWatch m_skips;
    std::optional<monitor::StayAwake> m_awake; ///< Absent while the run stands still.
    bool m_waitsForData = false;
    qint64 m_samplesPerStep = 0; ///< As last recorded.
    std::optional<double> m_firstStepSeconds;
};

} // namespace stoker::app
