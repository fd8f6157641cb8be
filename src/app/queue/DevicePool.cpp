#include "app/queue/DevicePool.h"

#include "core/SettingKeys.h"

namespace stoker::app {

DevicePool::DevicePool(const QStringList& offered)
    : m_gpus(offered.filter("cuda"))
{
    while (m_cpuShares.size() < std::max<qsizetype>(offered.count("cpu"), 1))
        m_cpuShares << "cpu:" + QString::number(m_cpuShares.size());
}

void DevicePool::occupy(const QStringList& devices)
{
    occupy(DeviceClaim{devices.contains("cpu") ? m_cpuShares : devices});
}

void DevicePool::occupy(const DeviceClaim& claim)
{
    for (const QString& place : claim.places)
        m_taken << place;
}

std::optional<DeviceClaim> DevicePool::claim(const std::vector<engine::DeviceWish>& wishes)
{
    using Kind = engine::DeviceWish::Kind;
    const auto isFree = [this](const QString& place) { return !m_taken.contains(place); };
    const engine::DeviceWish& first = wishes.front();
    const bool isOnCpu = first.kind == Kind::Cpu || (first.kind == Kind::Any && m_gpus.isEmpty());
    DeviceClaim claim;
    if (wishes.size() > 1 || first.index) {
        for (const engine::DeviceWish& wish : wishes)
            claim.places << (isOnCpu ? m_cpuShares : QStringList{engine::deviceKeyOf(wish.index)});
        claim.places.removeDuplicates();
        const bool areFree = std::ranges::all_of(claim.places, isFree);
        occupy(claim);
        return areFree ? std::optional(claim) : std::nullopt;
    }
    const QStringList candidates = isOnCpu            ? m_cpuShares
                                   : m_gpus.isEmpty() ? QStringList{engine::deviceKeyOf(0)}
                                                      : m_gpus;
    const auto place = std::ranges::find_if(candidates, isFree);
    if (place == candidates.end())
        return std::nullopt;
    claim.places = {*place};
    const int number = place->section(u':', 1).toInt();
    if (isOnCpu)
        claim.placement = {.hasOwnProcess = true,
                           .freeGpu = engine::kNoFreeGpu,
                           .cpuShare = number,
                           .cpuShares = static_cast<int>(m_cpuShares.size())};
    else
        claim.placement.freeGpu = number;
    occupy(claim);
    return claim;
}

QStringList offeredDevices(const QString& text)
{
    const QStringList gpus = engine::gpuKeys();
    QStringList offered;
    for (const engine::DeviceWish& wish : engine::parseDevices(text.isEmpty() ? "auto" : text)) {
        if (wish.kind == engine::DeviceWish::Kind::Any)
            return gpus.isEmpty() ? QStringList{"cpu"} : gpus;
        const bool isGpu = wish.kind == engine::DeviceWish::Kind::Gpu;
        if (isGpu && !gpus.contains(engine::deviceKeyOf(wish.index.value_or(0))))
            throw Error(Message("There is no GPU %1 here. `stoker doctor` lists the devices.", wish.index.value_or(0)),
                        stoker::keys::kDevice);
        offered << (isGpu && !wish.index ? gpus : QStringList{engine::deviceKeyOf(wish.index)});
    }
    return offered;
}

std::map<QString, QStringList> devicesInUse(const workspace::Workspace& workspace)
{
    std::map<QString, QStringList> used;
    for (const workspace::RunFolder& run : workspace.ownedRuns()) {
        try {
            const workspace::RunRecord record = run.record();
            // A record from before they were noted tells only the kind.
            used[run.name()] = !record.devices.isEmpty()
                                   ? record.devices
                                   : QStringList{engine::deviceKeyOf(record.environment.find("cuda") ? std::optional(0)
                                                                                                     : std::nullopt)};
        } catch (const Error&) {
            continue;
        }
    }
    return used;
}

} // namespace stoker::app
