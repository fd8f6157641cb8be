#include "app/checking/Bench.h"

#include "engine/EngineSettings.h"

namespace stoker::app {

Bench::Bench(const workspace::Workspace& workspace, const std::function<RunSetup(const Progress&)>& setUp,
             const Progress& progress)
    : m_passOn(progress.stop, [this] { m_stop.request_stop(); })
    , m_progress{m_stop.get_token(), progress.listener}
{
    for (const RunSummary& run : workspace.runs(QDeadlineTimer(0))) {
        if (run.state == RunState::Running)
            throw DeviceBusy(
                Message("The speed is not measured while %1 trains, since each would slow the other.", run.name));
    }
    m_slot.emplace(m_stop);
    RunSetup setup = setUp(m_progress);
    // So that it leaves nothing in the cache on disk.
    const QString cache = setup.settings[engine::kCache];
    setup.settings.set(engine::kCache, "memory");
    m_run = withTrainer(std::move(setup));
    m_run.setup->settings.set(engine::kCache, cache);
    m_run.trainer->start(m_progress.stop);
}

} // namespace stoker::app
