#include "app/Training.h"

#include "app/training/Custody.h"
#include "app/training/Opening.h"
#include "app/training/TrainingSlot.h"

namespace stoker::app {

class Training::Private {
public:
    Private(QString workspacePath, TrainingRequest request, Listener listener)
        : m_journal(std::move(listener))
        , m_watchdog(m_journal)
        , m_thread([this, path = std::move(workspacePath), request = std::move(request)] {
            const Ended ended = outcomeOf(path, request);
            m_watchdog.beat(Phase::Paused);
            m_journal.tell(ended);
        })
    {}

    ~Private() { send({Command::Stop}); }

    void send(const Request& request) { m_controls.send(request); }

private:
    /// By the time it returns, the run is free for another owner.
    Ended outcomeOf(const QString& workspacePath, const TrainingRequest& request)
    {
        try {
            const TrainingSlot slot;
            m_journal.tell(RunStatus{.phase = Phase::Preparing});
            return std::visit([&](const auto& kind) { return carryOut(workspace::Workspace(workspacePath), kind); },
                              request);
        } catch (const Cancelled&) {
            return {.state = RunState::Stopped};
        } catch (const UsageError& error) {
            return {.error = error, .wrongUsage = true};
        } catch (...) {
            return {.error = currentError()};
        }
    }

    Ended carryOut(const workspace::Workspace& workspace, const NewRunRequest& request)
    {
        if (request.resumeIfExists && request.name.isEmpty())
            throw UsageError(Message("--resume-if-exists needs --name, to know which run to look for."), fields::kName);
        if (!request.resumeIfExists || !workspace.hasRun(request.name))
            return sit(workspace, openNewRun(request, {workspace, m_journal, readingProgress()}));
        if (const std::optional<ResumeRequest> resume = asResume(request, workspace, readingProgress()))
            return carryOut(workspace, *resume);
        return {RunState::Completed, request.name, workspace.summary(workspace.findRun(request.name)).step};
    }

    Ended carryOut(const workspace::Workspace& workspace, const ResumeRequest& request)
    {
        std::optional<workspace::OwnedRun> owned;
        return sit(workspace, openResumedRun(request, {workspace, m_journal, readingProgress()}, owned));
    }

    Ended sit(const workspace::Workspace& workspace, OpenRun run)
    {
        return Custody(workspace, std::move(run), {m_controls, m_journal, m_watchdog}, readingProgress()).run();
    }

    Progress readingProgress()
    {
        return {m_controls.stopToken(), [this, sinceTold = Stopwatch()](qint64 done, qint64 total) mutable {
                    m_watchdog.beat(Phase::Preparing);
                    if (sinceTold.seconds() < 0.25)
                        return;
                    sinceTold = {};
                    m_journal.tell(RunStatus{.phase = Phase::ReadingData, .phaseDone = done, .phaseTotal = total});
                }};
    }

    Controls m_controls;
    Journal m_journal;
    Watchdog m_watchdog;
    std::jthread m_thread;
};

Training::Training(QString workspacePath, TrainingRequest request, Listener listener)
    : m_private(std::make_unique<Private>(std::move(workspacePath), std::move(request), std::move(listener)))
{}

Training::~Training() = default;

void Training::send(const Request& request)
{
    m_private->send(request);
}

} // namespace stoker::app
