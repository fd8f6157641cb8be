#include "gui/state/LocalTraining.h"

namespace stoker::gui {

LocalTraining::LocalTraining(QString workspacePath)
    : m_workspacePath(std::move(workspacePath))
{}

void LocalTraining::start(const app::TrainingRequest& request, app::Training::Listener listener)
{
    Q_ASSERT(!m_active);
    m_request = request;
    m_active = true;
    m_phase = describePhase({}).text();
    m_earlyWarnings.clear();
    auto relay = [this, listener = std::move(listener), running = false](const app::TrainingEvent& happened) mutable {
        if (listener)
            listener(happened);
        running = running || std::holds_alternative<app::Started>(happened);
        // A run that exists is followed through its folder like any other, so its status need not wake the window.
        if (!running || !std::holds_alternative<RunStatus>(happened))
            QMetaObject::invokeMethod(
                this, [this, happened] { handle(happened); }, Qt::QueuedConnection);
    };
    m_training = std::make_unique<app::Training>(m_workspacePath, request, std::move(relay));
    Q_EMIT changed();
}

void LocalTraining::send(Command command)
{
    if (m_training)
        m_training->send(command);
}

QString LocalTraining::whyBusy() const
{
    if (!m_active)
        return {};
    if (m_run.isEmpty())
        return tr("Another run is starting. This window trains one run at a time.");
    return tr("This window trains one run at a time. Stop %1 first.").arg(m_run);
}

void LocalTraining::handle(const app::TrainingEvent& happened)
{
    if (const auto* status = std::get_if<RunStatus>(&happened)) {
        m_phase = describePhase(*status).text();
        Q_EMIT changed();
    } else if (const auto* begun = std::get_if<app::Started>(&happened)) {
        m_run = begun->run;
        Q_EMIT started(m_run);
        Q_EMIT changed();
        if (!m_earlyWarnings.isEmpty())
            Q_EMIT warned(m_earlyWarnings.last());
    } else if (const auto* finding = std::get_if<Finding>(&happened); finding && finding->severity != Severity::Note) {
        if (m_run.isEmpty())
            m_earlyWarnings.append(finding->message.text());
        else
            Q_EMIT warned(finding->message.text());
    } else if (const auto* end = std::get_if<app::Ended>(&happened)) {
        // Joining the threads and freeing a large cache takes a while.
        auto spent = std::make_shared<std::unique_ptr<app::Training>>(std::move(m_training));
        const auto done = [this, outcome = *end] { finish(outcome); };
        m_cleaner.append([spent](const Progress&) { spent->reset(); }, done, [done](const Error&) { done(); });
    }
}

void LocalTraining::finish(const app::Ended& end)
{
    m_active = false;
    m_run.clear();
    Q_EMIT changed();
    Q_EMIT ended(end);
}

} // namespace stoker::gui
