#pragma once

#include "app/Training.h"

#include <mutex>

namespace stoker::app {

/// Where a sitting's threads say what happens. It tells the listener at once, and keeps the same for the history until
/// the writer takes it. Thread-safe.
class Journal {
public:
    explicit Journal(Training::Listener listener);

    /// Tells the listener only. Findings that came before are held back until Started or Ended.
    void tell(const TrainingEvent& event);

    void report(const Finding& finding);
    /// Is never held back.
    void reportAtOnce(const Finding& finding);
    /// Tells the listener what the journal of another process has told its own.
    void passOn(const TrainingEvent& event);
    /// A line for the log, at the step reached, and a mark on the plots unless `kind` is Log.
    void log(const Message& message, EventKind kind = EventKind::Log);
    void add(const RunEvent& event);
    void add(const std::vector<StepRecord>& steps);
    void add(const ValidationRecord& validation);
    /// Where a resumed run stands, before it has made a step.
    void setStep(qint64 step);

    [[nodiscard]] HistoryChunk take();
    /// For what could not be written.
    void putBack(HistoryChunk chunk);

private:
    void log(const Finding& finding);

    std::mutex m_listenerMutex;
    Training::Listener m_listener;
    std::optional<Findings> m_heldBack = Findings();

    std::mutex m_historyMutex;
    HistoryChunk m_pending;
    qint64 m_step = 0;
};

} // namespace stoker::app
