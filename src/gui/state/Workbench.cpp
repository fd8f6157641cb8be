#include "gui/state/Workbench.h"

#include "app/Detached.h"

namespace stoker::gui {

Workbench::Workbench(const QString& workspacePath)
    : m_library(workspacePath)
{
    open(workspacePath);
    connect(&m_training, &LocalTraining::moved, this, &Workbench::open);
    connect(&m_training, &LocalTraining::started, this, [this](const QString& name) {
        m_trustedRuns[name] = {};
        select(name);
        m_monitor->refresh();
    });
    connect(&m_training, &LocalTraining::ended, this, [this](const app::Ended& end) {
        m_monitor->refresh();
        if (end.error && end.run.isEmpty() && std::holds_alternative<app::ResumeRequest>(m_training.request()))
            Q_EMIT failed(end.error->message().text());
    });
}

bool Workbench::hasRunInTraining() const
{
    return std::ranges::any_of(m_runs.rows(),
                               [](const ListedRun& listed) { return listed.summary.state == RunState::Running; });
}

void Workbench::trustRun()
{
    m_trustedRuns[m_run.name()] = m_run.summary().created;
    Q_EMIT trustChanged();
}

app::ModelRequest Workbench::modelRequest(const QString& model) const
{
    return {.model = model, .trusts = [trusted = m_trustedRuns](const QString& run) { return trusted.contains(run); }};
}

void Workbench::open(const QString& workspacePath)
{
    m_library = app::Library(workspacePath);
    m_trustedRuns.clear();
    m_monitor = std::make_unique<WorkspaceMonitor>(m_library);
    connect(m_monitor.get(), &WorkspaceMonitor::arrived, this, &Workbench::take);
    connect(m_monitor.get(), &WorkspaceMonitor::comparedArrived, &m_comparison, &Comparison::take);
    m_comparison.setRuns({});
    m_jobs.setQueue({}, {}, m_runs);
    m_runs.setRuns({});
    select({});
}

void Workbench::select(const QString& name)
{
    if (name == m_run.name())
        return;
    m_monitor->watch(name);
    // Only a run that has started this instant is not listed yet.
    const RunSummary unlisted{.name = name, .state = name.isEmpty() ? RunState::Stopped : RunState::Running};
    const RunSummary* listedRun = m_runs.find(name);
    m_run.open(listedRun ? *listedRun : unlisted);
}

void Workbench::send(const Request& request)
{
    if (m_training.run() == m_run.name() || isResuming()) {
        m_training.send(request);
        m_monitor->refresh();
    } else {
        tend([name = m_run.name(), request](const app::Library& library) { library.send(name, request); });
    }
}

void Workbench::compare(const QStringList& names)
{
    std::vector<RunSummary> summaries;
    for (const QString& name : names) {
        if (const RunSummary* summary = m_runs.find(name))
            summaries.push_back(*summary);
    }
    m_comparison.setRuns(summaries);
    m_monitor->compare(m_comparison.names());
}

app::ResumeRequest Workbench::resumeRequest(qint64 step, const Assignments& changes) const
{
    return {
        .checkpoint = m_run.reference(step), .changes = changes, .mayRunProgram = m_trustedRuns.contains(m_run.name())};
}

void Workbench::resume(const app::ResumeRequest& request)
{
    if (m_training.isActive()) {
        Q_EMIT failed(tr("This window has started another run meanwhile."));
        return;
    }
    m_resumedRun = m_run.name();
    m_training.start(m_library.path(), request);
}

bool Workbench::isResuming() const
{
    return m_training.isPreparing() && std::holds_alternative<app::ResumeRequest>(m_training.request())
           && m_resumedRun == m_run.name();
}

void Workbench::tend(std::function<void(const app::Library&)> change)
{
    m_errands.append([library = m_library, change = std::move(change)](const Progress&) { change(library); },
                     [this] { m_monitor->refresh(); },
                     [this](const Error& error) { Q_EMIT failed(error.message().text()); });
}

void Workbench::tendQueue(std::function<void(const app::Queue&)> change, const std::function<void()>& onDone,
                          const Worker::OnError& onError)
{
    m_queueErrands.append(
        [queue = app::Queue(m_library.path()), change = std::move(change)](const Progress&) { change(queue); },
        [this, onDone] {
            m_monitor->refresh();
            if (onDone)
                onDone();
        },
        onError ? onError : [this](const Error& error) { Q_EMIT queueFailed(error.message().text()); });
}

void Workbench::startQueue()
{
    tendQueue([path = m_library.path()](const app::Queue&) { app::runQueueDetached(path); });
}

/// Another's run may come to bear a trusted name.
void Workbench::forgetReplacedRuns()
{
    for (auto trusted = m_trustedRuns.begin(); trusted != m_trustedRuns.end();) {
        const RunSummary* listedRun = m_runs.find(trusted.key());
        if (listedRun && trusted->isNull())
            *trusted = listedRun->created;
        const bool isSame = trusted->isNull() || (listedRun && listedRun->created == *trusted);
        trusted = isSame ? std::next(trusted) : m_trustedRuns.erase(trusted);
    }
}

void Workbench::take(const WorkspaceNews& news)
{
    m_problem = news.problem;
    if (m_problem.isEmpty()) {
        m_runs.setRuns(news.runs);
        forgetReplacedRuns();
        m_jobs.setQueue(news.queue, news.queueProblem, m_runs);
        if (const QStringList compared = m_comparison.names();
            std::ranges::any_of(compared, [this](const QString& name) { return !m_runs.find(name); }))
            compare(compared);
        if (const RunSummary* summary = m_runs.find(m_run.name()))
            m_run.apply(*summary, news.watched);
        else
            select(news.runs.empty() ? QString() : news.runs.front().summary.name);
    }
    Q_EMIT listed();
}

} // namespace stoker::gui
