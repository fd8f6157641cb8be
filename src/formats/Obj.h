#pragma once

#include "core/Point.h"

#include <QString>

#include <array>

namespace stoker::formats {

inline constexpr qint64 kMaxObjBytes = qint64{256} << 20;

/// Its corners run counter-clockwise when it is seen from outside.
using Triangle = std::array<Point, 3>;

/// The faces of a Wavefront OBJ file, cut into triangles. There is at least one, and all are finite. Materials are not
/// read. Throws Error naming the file.
[[nodiscard]] std::vector<Triangle> readObj(const QString& path);

} // namespace stoker::formats
