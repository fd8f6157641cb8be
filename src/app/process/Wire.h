#pragma once

#include "app/Training.h"

#include <QJsonObject>

namespace stoker::app {

// What passes between Stoker's processes. The queue's file holds requests in this form, so theirs is a stored format.

[[nodiscard]] QJsonObject requestToJson(const TrainingRequest& request);
[[nodiscard]] TrainingRequest requestFromJson(const QJsonObject& json);

/// One line.
[[nodiscard]] QByteArray eventToLine(const TrainingEvent& event);
/// Absent for any other line, such as a library prints.
[[nodiscard]] std::optional<TrainingEvent> eventFromLine(const QByteArray& line);

} // namespace stoker::app
