#pragma once

#include <QPointF>
#include <QString>

#include <vector>

namespace stoker {

/// A line that a user has painted on a picture, in shares of the picture's width and height.
struct Stroke {
    double thickness = 0; ///< A share of the width.
    std::vector<QPointF> points = {};
};

using Strokes = std::vector<Stroke>;

/// As the value of a SettingType::Painting: "thickness x y x y …; …".
[[nodiscard]] QString toText(const Strokes& strokes);
/// Numbers are held to a little beyond the picture, and a stroke without a point is passed over.
[[nodiscard]] Strokes toStrokes(const QString& text);

} // namespace stoker
