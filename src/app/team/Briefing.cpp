#include "app/team/Briefing.h"

#include "app/models/TaskList.h"
#include "core/Toml.h"
#include "engine/Devices.h"
#include "engine/EngineSettings.h"
#include "engine/team/Team.h"
#include "monitor/Machine.h"

namespace stoker::app {

namespace {

/// mpirun does that to up to two processes, unless it is told not to.
Findings checkBinding(const engine::Seat& seat)
{
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    if (!qEnvironmentVariableIsSet("OMPI_MCA_orte_bound_at_launch") || monitor::probeMachine().computeThreads > 1
        || cores < 4 * seat.localCount)
        return {};
    return {{Severity::Warning, Message("Each process is bound to one core, and this machine has %1. Start mpirun with "
                                        "--bind-to none, or loading data will hold the run up.",
                                        cores)}};
}

} // namespace

Findings briefTeam(const RunSetup& setup)
{
    const engine::Compute& compute = setup.compute;
    if (const Message why = engine::Team::whyAlone(); compute.seat.count == 1)
        return why.isEmpty() ? Findings() : Findings{{Severity::Warning, why}};
    if (!compute.team)
        throw Error(Message("This process was started by itself, and cannot train on %1 devices.", compute.seat.count),
                    engine::kDevice.spec.key);
    // Whatever was left to the machine is decided here, for all.
    Settings settings = setup.settings;
    settings.set(engine::kPrecision, engine::toKey(compute.precision));
    settings.set(engine::kThreads, compute.threads);
    settings.set(engine::kKernels, compute.kernels ? "fused" : "plain");
    compute.team->order({engine::Order::Open,
                         {{"version", STOKER_VERSION},
                          {"task", setup.task->description().name},
                          {"settings", QString::fromUtf8(toToml(settings))},
                          {"environment", QString::fromUtf8(toToml(setup.environment()))},
                          {"program", setup.programCopy},
                          {"data", setup.data.fingerprint}}});
    compute.team->assemble(compute);
    return checkBinding(compute.seat);
}

void dismissTeam(const RunSetup& setup)
{
    if (engine::Team* team = setup.compute.team) {
        team->insist(engine::Order::Close);
        team->disband();
    }
}

RunSetup setUpFromBriefing(const QJsonObject& details)
{
    if (details["version"] != STOKER_VERSION)
        throw Error(Message("It is Stoker %1, and the first process is %2. Install the same on every machine.",
                            QString(STOKER_VERSION), details["version"].toString()));
    const auto values = [&](const char* key) { return parseToml(details[key].toString().toUtf8(), key).values; };
    RunSetup setup;
    setup.task = &findTask(details["task"].toString());
    setup.settings = values("settings");
    setup.programCopy = details["program"].toString();
    completeSetup(setup, Settings(setup.settings), values("environment"), {});
    if (setup.data.fingerprint != details["data"].toString())
        throw Error(Message("It finds other training files than the first process. Every machine needs the same data "
                            "at the same path."),
                    fields::kData);
    for (const Settings own = setup.model->environment(); const auto& [key, value] : own.values()) {
        if (values("environment").find(key) != value)
            throw Error(
                Message("Its weights for %1 differ from the first process's. Every machine needs the same file.", key));
    }
    return setup;
}

QStringList devicesOf(const engine::Compute& compute)
{
    if (!compute.team)
        return {compute.deviceKey()};
    const std::vector<MemberStatus> members = compute.team->members();
    QStringList devices;
    for (const MemberStatus& member : members) {
        if (member.host == members.front().host)
            devices << engine::deviceKeyOf(member.gpu);
    }
    return devices;
}

} // namespace stoker::app
