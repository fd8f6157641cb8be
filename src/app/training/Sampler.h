#pragma once

#include "app/training/Controls.h"
#include "app/training/Recorder.h"
#include "app/training/StatusBoard.h"
#include "workspace/Mailbox.h"

namespace stoker::app {

/// The thread that publishes a run's status four times a second, and fetches the requests of other processes.
class Sampler {
public:
    Sampler(const OpenRun& run, StatusBoard& board, Recorder& recorder, Controls& controls, Journal& journal);

private:
    void sample();
    void useSpareMailbox(const RunStatus& status);

    const OpenRun& m_run;
    StatusBoard& m_board;
    Recorder& m_recorder;
    Controls& m_controls;
    Journal& m_journal;
    std::optional<workspace::SpareMailbox> m_spare;
    std::jthread m_thread;
};

} // namespace stoker::app
