#include "app/Training.h"

#include "app/training/Opening.h"
#include "app/training/Sitting.h"
#include "app/training/TrainingSlot.h"

namespace stoker::app {

class Training::Private {
public:
    Private(QString workspacePath, TrainingRequest request, Listener listener)
        : m_journal(std::move(listener))
        , m_thread([this, path = std::move(workspacePath), request = std::move(request)] {
            m_journal.tell(outcomeOf(path, request));
        })
    {}

    ~Private() { send(Command::Stop); }

    void send(Command command) { m_controls.send(command); }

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
        if (const std::optional<ResumeRequest> resume = asResume(request, workspace))
            return carryOut(workspace, *resume);
        return {RunState::Completed, request.name, workspace.summary(workspace.findRun(request.name)).step};
    }

    Ended carryOut(const workspace::Workspace& workspace, const ResumeRequest& request)
    {
        return sit(workspace, openResumedRun(request, {workspace, m_journal, readingProgress()}));
    }

    Ended sit(const workspace::Workspace& workspace, OpenRun run)
    {
        return Sitting(workspace, run, m_controls, m_journal).run();
    }

    Progress readingProgress()
    {
        return {m_controls.stopToken(), [this, sinceTold = Stopwatch()](qint64 done, qint64 total) mutable {
                    if (sinceTold.seconds() < 0.25)
                        return;
                    sinceTold = {};
                    m_journal.tell(RunStatus{.phase = Phase::ReadingData, .phaseDone = done, .phaseTotal = total});
                }};
    }

    Controls m_controls;
    Journal m_journal;
    std::jthread m_thread;
};

Training::Training(QString workspacePath, TrainingRequest request, Listener listener)
    : m_private(std::make_unique<Private>(std::move(workspacePath), std::move(request), std::move(listener)))
{}

Training::~Training() = default;

void Training::send(Command command)
{
    m_private->send(command);
}

} // namespace stoker::app
