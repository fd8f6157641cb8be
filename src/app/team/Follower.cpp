#include "app/team/Follower.h"

#include "app/team/Briefing.h"
#include "app/training/SpeedJudge.h"
#include "core/Activity.h"
#include "core/Ticker.h"
#include "engine/Cuda.h"
#include "engine/Memory.h"
#include "monitor/TeamVerdict.h"

#include <QSysInfo>

namespace stoker::app {

Follower::Follower(engine::Team& team, std::stop_token stop)
    : m_team(team)
    , m_stop(std::move(stop))
    , m_ticker(startTicker(std::chrono::milliseconds(500), [this] { tick(); }))
{}

void Follower::run()
{
    using Cause = engine::Abandoned::Cause;
    using engine::Order;
    for (Order order = Order::None; order != Order::Leave;) {
        try {
            const engine::Instruction instruction = m_team.awaitOrder();
            order = instruction.order;
            if (order == Order::Open)
                open(instruction.details);
            else if (order == Order::Adopt)
                m_run.trainer->adopt(instruction.details);
            else if (order == Order::Step && m_stop.stop_requested())
                m_team.report(Cause::Stop, Cancelled());
            else if (order == Order::Step)
                step();
            else
                close();
        } catch (const engine::Abandoned&) {
            continue;
        } catch (const engine::LinkLost&) {
            throw;
        } catch (const Cancelled&) {
            const std::optional<Activity::Entry> activity = Activity::oldest();
            m_team.report(Cause::Late, Error(activity ? activity->what : Message("making its samples")));
        } catch (const StorageError& error) {
            m_team.report(Cause::Storage, error);
        } catch (const Error& error) {
            m_team.report(Cause::Failure, error);
        } catch (...) {
            // A card that has failed never ends the exchanges that are queued on it, and the others' cards wait for
            // those.
            if (order == Order::Step && m_run.setup->compute.device.is_cuda() && !engine::isOutOfMemory())
                m_team.abort();
            m_team.report(Cause::Failure, currentError());
        }
    }
}

void Follower::open(const QJsonObject& details)
{
    close();
    m_run = withTrainer(setUpFromBriefing(details));
    const engine::Compute& compute = m_run.setup->compute;
    {
        const std::scoped_lock lock(m_mutex);
        m_pace = monitor::Pace();
        m_status = {QSysInfo::machineHostName(), compute.gpu()};
        m_probe = std::make_shared<monitor::SystemProbe>(compute.gpuUuid, compute.whyNoGpu);
    }
    m_team.assemble(compute);
}

void Follower::close()
{
    m_team.disband();
    m_run.trainer.reset();
    m_run.setup.reset();
    engine::cuda::releaseMemory();
}

void Follower::step()
{
    const std::stop_source patience;
    {
        const std::scoped_lock lock(m_mutex);
        m_patience = patience;
        m_sinceOrder = {};
    }
    const std::vector<StepRecord> ended = m_run.trainer->step(patience.get_token());
    // What a step finds, the leader's finds too.
    m_team.post(m_run.trainer->feed().takeFindings());
    const LoaderStatus loader = m_run.trainer->feed().status();
    const std::scoped_lock lock(m_mutex);
    m_pace.setLoader(loader);
    for (const StepRecord& record : ended)
        m_pace.addStep(record);
}

void Follower::tick()
{
    constexpr double kPatienceSeconds = 5;
    std::unique_lock lock(m_mutex);
    if (m_sinceOrder.seconds() > kPatienceSeconds)
        m_patience.request_stop();
    const std::shared_ptr<monitor::SystemProbe> probe = m_probe;
    MemberStatus status = m_status;
    if (const std::optional<monitor::Timings> timings = m_pace.timings(SpeedJudge::kVerdictSeconds))
        monitor::noteTimings(status, *timings);
    lock.unlock();
    if (probe) {
        status.system = probe->sample();
        m_team.post(status);
    }
}

} // namespace stoker::app
