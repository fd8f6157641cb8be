#include "core/Strokes.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace stoker {

QString toText(const Strokes& strokes)
{
    QStringList lines;
    for (const Stroke& stroke : strokes) {
        QStringList numbers{QString::number(stroke.thickness)};
        for (const QPointF& point : stroke.points)
            numbers << QString::number(point.x()) << QString::number(point.y());
        lines << numbers.join(u' ');
    }
    return lines.join("; ");
}

Strokes toStrokes(const QString& text)
{
    Strokes strokes;
    for (const QString& line : text.split(u';')) {
        std::vector<double> numbers;
        for (const QString& word : line.split(u' ', Qt::SkipEmptyParts))
            numbers.push_back(std::isfinite(word.toDouble()) ? std::clamp(word.toDouble(), -1.0, 2.0) : 0);
        if (numbers.size() < 3)
            continue;
        Stroke& stroke = strokes.emplace_back(Stroke{std::clamp(numbers.front(), 0.0, 1.0)});
        for (std::size_t index = 2; index < numbers.size(); index += 2)
            stroke.points.emplace_back(numbers[index - 1], numbers[index]);
    }
    return strokes;
}

} // namespace stoker
