#pragma once

#include "app/Requests.h"
#include "engine/Devices.h"
#include "workspace/Workspace.h"

namespace stoker::app {

/// Those that the request's run would train on. One of any kind if that cannot be told, since starting it says why.
[[nodiscard]] std::vector<engine::DeviceWish> devicesWanted(const workspace::Workspace& workspace,
                                                            const TrainingRequest& request);

} // namespace stoker::app
