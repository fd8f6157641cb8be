#include "cli/EventPrinter.h"

namespace stoker::cli {

EventPrinter::EventPrinter(const Invocation& invocation, std::function<void()> onOutputLost)
    : m_console(invocation.console)
    , m_workspacePath(invocation.workspacePath)
    , m_report(invocation.json ? makeJsonReport(invocation.console) : makeTextReport(invocation))
    , m_onOutputLost(std::move(onOutputLost))
    , m_thread([this](const std::stop_token& stop) {
        while (const auto event = take(stop))
            print(*event);
    })
{}

void EventPrinter::post(const app::TrainingEvent& event)
{
    const std::scoped_lock lock(m_mutex);
    // A status that has not been printed yet is out of date now.
    if (std::holds_alternative<RunStatus>(event) && !m_events.empty()
        && std::holds_alternative<RunStatus>(m_events.back()))
        m_events.pop_back();
    m_events.push_back(event);
    m_posted.notify_one();
}

void EventPrinter::finish()
{
    m_thread = {};
}

std::optional<app::TrainingEvent> EventPrinter::take(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    if (!m_posted.wait(lock, stop, [this] { return !m_events.empty(); }))
        return std::nullopt;
    app::TrainingEvent event = std::move(m_events.front());
    m_events.pop_front();
    return event;
}

void EventPrinter::offerAnotherFolder(const app::TrainingEvent& event)
{
    if (const auto* started = std::get_if<app::Started>(&event))
        m_run = started->run;
    if (const auto* moved = std::get_if<app::Moved>(&event))
        m_workspacePath = moved->workspacePath;
    const auto* status = std::get_if<RunStatus>(&event);
    if (!status)
        return;
    const bool lacksDisk = status->alert && status->alert->obstacle == Obstacle::RunDisk;
    if (!std::exchange(m_lacksDisk, lacksDisk) && lacksDisk) {
        m_console.report(
            {Severity::Note, Message("To go on in another folder, run: %1 --move-to FOLDER",
                                     app::toCommandLine(QStringList{"continue", m_run}, m_workspacePath))});
    }
}

void EventPrinter::print(const app::TrainingEvent& event)
{
    offerAnotherFolder(event);
    const auto* ended = std::get_if<app::Ended>(&event);
    if (ended != nullptr && ended->error)
        m_console.report({Severity::Error, ended->error->message()});
    if (ended != nullptr && ended->run.isEmpty()) {
        if (!ended->error)
            m_console.report({Severity::Note, Message("Stopped before training began; nothing was changed.")});
        return;
    }
    try {
        std::visit([this](const auto& value) { m_report->print(value); }, event);
    } catch (const StorageError&) {
        if (const auto notify = std::exchange(m_onOutputLost, {}))
            notify();
    }
}

} // namespace stoker::cli
