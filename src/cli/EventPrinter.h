#pragma once

#include "cli/TrainingReport.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace stoker::cli {

/// Prints a training's events on a thread of its own, so that a slow reader of the output never holds up the run.
/// The console is its alone while it lives. Destroying it finishes it.
class EventPrinter {
public:
    /// `onOutputLost` is called on the printing thread, the first time that the output cannot be written.
    explicit EventPrinter(const Invocation& invocation, std::function<void()> onOutputLost = {});

    /// Thread-safe, and returns at once.
    void post(const app::TrainingEvent& event);
    /// Prints what is left and waits for that. Later events are dropped.
    void finish();

private:
    [[nodiscard]] std::optional<app::TrainingEvent> take(const std::stop_token& stop);
    void offerAnotherFolder(const app::TrainingEvent& event);
    void print(const app::TrainingEvent& event);

    Console& m_console;
    QString m_workspacePath;
    QString m_run;
    bool m_lacksDisk = false;
    std::unique_ptr<TrainingReport> m_report;
    std::function<void()> m_onOutputLost;
    std::mutex m_mutex;
    std::condition_variable_any m_posted;
    std::deque<app::TrainingEvent> m_events; ///< Guarded by m_mutex.
    std::jthread m_thread;
};

} // namespace stoker::cli
