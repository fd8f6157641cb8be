#pragma once

#include "app/Training.h"
#include "engine/Devices.h"
#include "workspace/Workspace.h"

#include <QSet>

namespace stoker::app {

/// What a job holds while it trains.
struct DeviceClaim {
    QStringList places = {};
    Placement placement = {.hasOwnProcess = true};
};

/// The devices that a queue hands out, and which of them are taken. Each GPU is one place, and the CPU one or several.
class DevicePool {
public:
    /// Jobs that name no device get one of `offered`: "cpu" for each part of the cores, or GPUs as "cuda:1".
    explicit DevicePool(const QStringList& offered);

    /// Devices as a run's record names them. Such a run takes all of the CPU, if that.
    void occupy(const QStringList& devices);
    void occupy(const DeviceClaim& claim);
    /// Absent if the job must wait. Devices that it names are then kept for it, so that later jobs cannot starve it.
    [[nodiscard]] std::optional<DeviceClaim> claim(const std::vector<engine::DeviceWish>& wishes);

private:
    QStringList m_gpus;
    QStringList m_cpuShares;
    QSet<QString> m_taken;
};

/// All GPUs, or else the CPU, for an empty `text`. Otherwise as train.device names them. Throws UsageError.
[[nodiscard]] QStringList offeredDevices(const QString& text);

/// Those of the runs that processes own now, by the runs' names.
[[nodiscard]] std::map<QString, QStringList> devicesInUse(const workspace::Workspace& workspace);

} // namespace stoker::app
