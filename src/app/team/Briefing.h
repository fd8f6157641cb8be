#pragma once

#include "app/training/RunSetup.h"

#include <QJsonObject>

namespace stoker::app {

// How the other processes of a team come by the leader's run. They read nothing of its workspace.

/// Has them open the same run, and waits for that. Throws the refusal of any. Does nothing for a run of one process.
[[nodiscard]] Findings briefTeam(const RunSetup& setup);
/// Has them free its memory.
void dismissTeam(const RunSetup& setup);
/// What one of them makes of the details of Order::Open.
[[nodiscard]] RunSetup setUpFromBriefing(const QJsonObject& details);

/// The keys of the devices that a run takes on this machine, once its team has been briefed.
[[nodiscard]] QStringList devicesOf(const engine::Compute& compute);

} // namespace stoker::app
