#include "app/training/Sampler.h"

#include "core/Ticker.h"

namespace stoker::app {

Sampler::Sampler(const OpenRun& run, StatusBoard& board, Recorder& recorder, Controls& controls, Journal& journal)
    : m_run(run)
    , m_board(board)
    , m_recorder(recorder)
    , m_controls(controls)
    , m_journal(journal)
    , m_thread(startTicker(std::chrono::milliseconds(250), [this] { sample(); }))
{}

void Sampler::sample()
{
    const RunStatus status = m_board.read();
    if (const Message outcome = m_board.takeOutcome(); !outcome.isEmpty())
        m_journal.report({Severity::Note, outcome});
    useSpareMailbox(status);
    m_recorder.publish(status);
    m_journal.tell(status);
    for (const Request& request : m_run.holdsFolder() ? m_run.folder().takeRequests() : std::vector<Request>())
        m_controls.send(request);
}

void Sampler::useSpareMailbox(const RunStatus& status)
{
    for (const Request& request : m_spare ? m_spare->take() : std::vector<Request>())
        m_controls.send(request);
    try {
        // Requests belong to whoever owns the folder now.
        if (!m_recorder.trouble() || (!m_run.holdsFolder() && workspace::RunLock::isHeld(m_run.folder()))) {
            m_spare.reset();
            return;
        }
        if (!m_spare)
            m_spare.emplace(m_run.folder().path());
        m_spare->publish(status);
    } catch (const Error&) {
        m_spare.reset(); // The run's own window and signals still reach it.
    }
}

} // namespace stoker::app
