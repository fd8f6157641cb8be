#include "tasks/handwriting/PenLine.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stoker::handwriting {
namespace {

double lengthOfMove(QPointF move)
{
    return std::hypot(move.x(), move.y());
}

/// Turned so that the line that fits its points best is horizontal. What is no wider than high has no such line.
formats::Ink levelled(formats::Ink ink)
{
    QPointF middle;
    const auto count = static_cast<double>(pointsIn(ink));
    for (const QList<QPointF>& stroke : std::as_const(ink)) {
        for (const QPointF point : stroke)
            middle += point / count;
    }
    double across = 0;
    double along = 0;
    double upright = 0;
    for (QList<QPointF>& stroke : ink) {
        for (QPointF& point : stroke) {
            point -= middle;
            along += point.x() * point.x();
            across += point.x() * point.y();
            upright += point.y() * point.y();
        }
    }
    constexpr double kLeastFlatness = 4;
    const double angle = along > kLeastFlatness * upright ? std::atan(across / along) : 0;
    for (QList<QPointF>& stroke : ink) {
        for (QPointF& point : stroke)
            point = {point.x() * std::cos(angle) + point.y() * std::sin(angle),
                     point.y() * std::cos(angle) - point.x() * std::sin(angle)};
    }
    return ink;
}

/// Savitzky and Golay's filter of order 3 on 7 points.
formats::Ink smoothed(formats::Ink ink)
{
    constexpr std::array kWeights{-2, 3, 6, 7, 6, 3, -2};
    for (QList<QPointF>& stroke : ink) {
        const QList<QPointF> rough = stroke;
        for (qsizetype index = 0; index < rough.size(); ++index) {
            stroke[index] = {};
            for (qsizetype place = index - 3; const int weight : kWeights)
                stroke[index] += rough[std::clamp<qsizetype>(place++, 0, rough.size() - 1)] * (weight / 21.0);
        }
    }
    return ink;
}

} // namespace

qsizetype pointsIn(const formats::Ink& ink)
{
    qsizetype count = 0;
    for (const QList<QPointF>& stroke : ink)
        count += stroke.size();
    return count;
}

Moves toMoves(const formats::Ink& ink)
{
    const formats::Ink even = smoothed(levelled(ink));
    Moves moves;
    std::vector<double> lengths;
    for (QPointF last = even.front().front(); const QList<QPointF>& stroke : even) {
        for (const QPointF point : stroke) {
            const QPointF move = point - std::exchange(last, point);
            moves.push_back({static_cast<float>(move.x()), static_cast<float>(-move.y())});
            lengths.push_back(lengthOfMove(move));
        }
        moves.back().lift = 1;
    }
    moves.front() = kFirstMove;
    std::ranges::sort(lengths);
    const auto median = static_cast<float>((lengths[(lengths.size() - 1) / 2] + lengths[lengths.size() / 2]) / 2);
    for (Move& move : moves)
        move = {move.dx / median, move.dy / median, move.lift};
    return moves;
}

formats::Ink toInk(const Moves& moves)
{
    formats::Ink ink;
    QPointF pen;
    bool isLifted = true;
    for (const Move& move : moves) {
        if (&move == moves.data() && move.dx == 0 && move.dy == 0)
            continue;
        if (std::exchange(isLifted, move.lift > 0))
            ink.emplace_back();
        ink.back() << (pen += QPointF(move.dx, -move.dy));
    }
    return levelled(smoothed(ink));
}

formats::Ink resampled(const formats::Ink& ink, qsizetype count)
{
    std::vector<std::vector<double>> distances;
    double total = 0;
    for (const QList<QPointF>& stroke : ink) {
        std::vector<double>& along = distances.emplace_back(1, 0.0);
        for (qsizetype index = 1; index < stroke.size(); ++index)
            along.push_back(along.back() + lengthOfMove(stroke[index] - stroke[index - 1]));
        total += along.back();
    }
    if (!std::isnormal(total))
        return ink;
    formats::Ink even;
    for (qsizetype index = 0; index < ink.size(); ++index) {
        const std::vector<double>& along = distances[index];
        const qint64 pieces = std::llround(std::ceil(along.back() / total * static_cast<double>(count)));
        QList<QPointF>& stroke = even.emplace_back();
        for (qint64 piece = 0; piece < pieces; ++piece) {
            const double wanted = along.back() * static_cast<double>(piece) / static_cast<double>(pieces);
            const qsizetype next = std::ranges::upper_bound(along, wanted) - along.begin();
            const double share = (wanted - along[next - 1]) / (along[next] - along[next - 1]);
            stroke << ink[index][next - 1] * (1 - share) + ink[index][next] * share;
        }
        stroke << ink[index].back();
    }
    return even;
}

} // namespace stoker::handwriting
