#pragma once

#include "core/Scores.h"

#include <QByteArray>

namespace stoker::formats {

// TensorBoard's event files: a heading, then records that are simply appended. Times are Unix seconds.

[[nodiscard]] QByteArray eventFileHeading(double time);
/// Scalars by tag.
[[nodiscard]] QByteArray scalarsEvent(double time, qint64 step, const NamedValues& scalars);

} // namespace stoker::formats
