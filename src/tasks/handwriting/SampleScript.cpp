#include "tasks/handwriting/SampleScript.h"

#include "core/Random.h"

#include <QStringList>

#include <array>

namespace stoker::handwriting {
namespace {

/// From a to z: the places that the pen passes, as x and y on a grid with the baseline at 3. A slash lifts it.
constexpr std::array kLetterShapes{
    "45 26 05 04 13 34 46 44 53",
    "09 06 03 05 26 45 44 23 03",
    "45 26 05 04 23 44",
    "45 26 05 04 13 34 49 45 53",
    "04 35 36 16 04 13 44",
    "49 29 17 13 12/06 36",
    "45 26 05 04 23 44 46 42 30 01",
    "09 06 03 15 36 45 43",
    "16 14 23/18 28",
    "26 22 10 01/28 38",
    "09 06 03/36 04 43",
    "19 16 14 23",
    "06 03 15 26 35 33 45 56 65 63",
    "06 03 15 36 45 43",
    "26 05 04 23 44 45 26",
    "06 03 00 04 26 45 44 23 04",
    "45 26 05 04 23 44 46 43 40",
    "06 03 15 26 46",
    "36 16 05 34 23 03",
    "18 15 14 23 33/06 36",
    "06 04 13 34 46 44 53",
    "06 14 23 34 46",
    "06 13 35 53 66",
    "06 43/46 03",
    "06 04 23 44 46 42 30 01",
    "06 26 46 03 23 43",
};

/// The Catmull-Rom curve through `places`.
QList<QPointF> curveThrough(const QList<QPointF>& places)
{
    constexpr int kPointsPerPiece = 3;
    const auto at = [&](qsizetype index) { return places[std::clamp<qsizetype>(index, 0, places.size() - 1)]; };
    QList<QPointF> curve;
    for (qsizetype piece = 0; piece + 1 < places.size(); ++piece) {
        const QPointF leaving = (at(piece + 1) - at(piece - 1)) / 2;
        const QPointF arriving = (at(piece + 2) - at(piece)) / 2;
        const QPointF way = at(piece + 1) - at(piece);
        for (int point = 0; point < kPointsPerPiece; ++point) {
            const double along = double(point) / kPointsPerPiece;
            curve << at(piece)
                         + along
                               * (leaving
                                  + along
                                        * (3 * way - 2 * leaving - arriving + along * (leaving + arriving - 2 * way)));
        }
    }
    return curve << places.back();
}

/// Words of random letters, so that only the text can tell what comes next.
QString sampleText(Random& random)
{
    QStringList words(2 + random.below(2));
    for (QString& word : words) {
        for (qint64 left = 1 + random.below(6); left > 0; --left)
            word += QChar(static_cast<char16_t>(u'a' + random.below(std::ssize(kLetterShapes))));
    }
    return words.join(u' ');
}

} // namespace

PenLine sampleLine(quint64 number)
{
    constexpr double kTremor = 0.06;
    // On perfectly smooth curves, a network would gain most by extending them, and learn the letters last.
    constexpr double kRoughness = 0.08;
    Random random(0, RandomStream::SampleData, number);
    const QString text = sampleText(random);
    const double slant = random.uniform(-0.1, 0.35);
    const double width = random.uniform(0.6, 0.85);
    formats::Ink ink;
    double left = 0;
    for (const QChar letter : text) {
        int widest = letter == u' ' ? 3 : 0;
        const QString shape = letter == u' ' ? "" : kLetterShapes.at(letter.unicode() - u'a');
        for (const QString& stroke : shape.split(u'/', Qt::SkipEmptyParts)) {
            QList<QPointF> places;
            for (const QString& place : stroke.split(u' ')) {
                const double y = place[1].digitValue() + random.normal(0, kTremor);
                const double x = place[0].digitValue() + random.normal(0, kTremor);
                places.emplace_back((left + x) * width + slant * y, -y);
                widest = std::max(widest, place[0].digitValue());
            }
            ink << curveThrough(places);
            for (QPointF& point : ink.back())
                point += QPointF{random.normal(0, kRoughness), random.normal(0, kRoughness)};
        }
        left += widest + random.uniform(1.2, 1.8);
    }
    return {text, toMoves(ink)};
}

} // namespace stoker::handwriting
