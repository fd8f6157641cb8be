#pragma once

#include "core/RunStatus.h"

#include <QJsonObject>

namespace stoker::workspace {

/// The status that an owner publishes, as JSON. Fields that are missing or unknown read as their defaults.
[[nodiscard]] QString encodeStatus(const RunStatus& status);
[[nodiscard]] RunStatus decodeStatus(const QString& text);

// Likewise, what else passes between the processes of a run.
[[nodiscard]] QJsonObject memberToJson(const MemberStatus& member);
[[nodiscard]] MemberStatus memberFromJson(const QJsonValue& json);
/// Without its fixes.
[[nodiscard]] QJsonObject findingToJson(const Finding& finding);
[[nodiscard]] Finding findingFromJson(const QJsonValue& json);

} // namespace stoker::workspace
